/** A figure that is drawn again whenever its options change. */
import { useEffect, useMemo } from "preact/hooks";
import { ask, generation } from "../engine/client";
import { Live } from "../engine/live";
import type { Files } from "../engine/messages";
import type { ShowFigureArguments, ShowFigureReply } from "../protocol";
import { addressFor } from "../state/jobs";
import { lang } from "../words";

export type Drawn = ShowFigureReply & { address: string; figure: string };

export function useDrawing(wish: ShowFigureArguments, files: Files): Live<Drawn> {
  const live = useMemo(() => new Live<Drawn>(), []);
  useEffect(() => {
    live.want(async (asking) => {
      const found = await ask("figure", wish, files, asking);
      const address = addressFor({ name: "figure.svg", data: found.files.svg ?? new Uint8Array() });
      return { ...found, address, figure: wish.figure };
    });
  }, [JSON.stringify(wish), lang.value]);
  useEffect(() => generation.subscribe(() => live.refresh()), []);
  useEffect(() => () => live.clear(), []);
  return live;
}
