/** A figure that is drawn again whenever its options change. */
import { useEffect, useMemo } from "preact/hooks";
import { ask } from "../engine/client";
import { Live } from "../engine/live";
import type { Files } from "../engine/messages";
import type { ShowFigureArguments, ShowFigureReply } from "../protocol";
import { addressFor } from "../state/savingFiles";
import { lang } from "../words";

export type Drawn = ShowFigureReply & { address: string; figure: string };

export function useDrawing(shown: ShowFigureArguments, files: Files): Live<Drawn> {
  const live = useMemo(() => new Live<Drawn>(), []);
  useEffect(() => {
    live.want(async (asking) => {
      const reply = await ask("figure", shown, files, asking);
      const address = addressFor({ name: "figure.svg", data: reply.files.svg ?? new Uint8Array() });
      return { ...reply, address, figure: shown.figure };
    });
  }, [JSON.stringify(shown), lang.value]);
  useEffect(() => live.followRestarts(), []);
  useEffect(() => () => live.clear(), []);
  return live;
}
