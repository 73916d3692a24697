/** Each kind of figure keeps its own options, also over a reload and in all tabs. */
import { effect } from "@preact/signals";
import type { Files } from "../engine/messages";
import { channelToOtherTabs, stored, write } from "../state/database";
import { isFigureState } from "../state/storedShapes";
import { Undoable } from "../state/undoable";
import { filesNamedIn } from "../state/values";
import type { Table } from "../tables";
import { BOARD } from "./marks";

export interface FigureState {
  kind: string;
  options: Record<string, Table>;
  files: Files;
}

export const figures = new Undoable<FigureState>({ kind: BOARD, options: {}, files: {} });

/** The one entry in the store. Its key is the number of its format. */
const ENTRY = 1;
/** What came from storage need not be written to it. */
let fromStorage: FigureState | null = figures.now.peek();

async function load(): Promise<FigureState | null> {
  const found = await stored("figures", ENTRY);
  return isFigureState(found) ? (found as FigureState) : null;
}

const tellOtherTabs = channelToOtherTabs("worksheets-figures", async () => {
  const found = await load();
  if (!found) return;
  // Each tab goes on showing its own kind of figure.
  const next = { ...found, kind: figures.now.peek().kind };
  fromStorage = next;
  figures.change(() => next, "other tab");
});

void load().then((found) => {
  if (found && !figures.canUndo.peek()) figures.startFrom((fromStorage = found));
  effect(() => {
    const now = figures.now.value;
    const files = filesNamedIn(Object.values(now.options), now.files);
    if (now !== fromStorage) {
      // From now on, going back to it is a change like any other.
      fromStorage = null;
      void write("figures", ENTRY, { ...now, files }, () => tellOtherTabs(""));
    }
  });
});
