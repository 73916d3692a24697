/** Each kind of figure keeps its own options, also over a reload. */
import { effect } from "@preact/signals";
import type { Table } from "../catalogue";
import type { Files } from "../engine/protocol";
import { History } from "../state/history";
import { isFigureWork } from "../state/soundness";
import { keepFigures, loadFigures } from "../state/storage";
import { filesNamedIn } from "../state/values";
import { BOARD } from "./marks";

export interface FigureWork {
  kind: string;
  options: Record<string, Table>;
  files: Files;
}

export const figures = new History<FigureWork>({ kind: BOARD, options: {}, files: {} });

void loadFigures().then((found) => {
  if (isFigureWork(found) && !figures.canUndo.peek()) figures.startFrom(found as FigureWork);
  effect(() => {
    const now = figures.now.value;
    const files = filesNamedIn(Object.values(now.options), now.files);
    if (figures.canUndo.value || figures.canRedo.value) keepFigures({ ...now, files });
  });
});
