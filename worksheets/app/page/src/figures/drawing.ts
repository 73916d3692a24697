/** A figure that is drawn again whenever its options change. */
import { useEffect, useMemo } from "preact/hooks";
import type { Table } from "../catalogue";
import { ask, generation } from "../engine/client";
import { Live } from "../engine/live";
import type { Files, Replies } from "../engine/protocol";
import { addressFor } from "../state/jobs";
import { lang } from "../words";

export type Drawn = Replies["figure"] & { address: string; figure: string };

export interface Wish {
  figure: string;
  options: Table;
  step: number;
}

export function useDrawing(wish: Wish, files: Files): Live<Drawn> {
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
