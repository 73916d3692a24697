/** Keeps sheets in the browser, where that is allowed. A later release must read what is here. */
import { signal } from "@preact/signals";
import { allStored, channelToOtherTabs, stored, write } from "./database";
import { FORMAT, type Kept, keptFrom } from "./migrations";
import { withoutNames } from "./pupils";
import { filesOf, type Work } from "./work";

export const kept = signal<Kept[]>([]);
/** The sheet that another tab has last changed. */
export const fromOtherTab = signal<Kept | null>(null);

function list(id: string, one: Kept | null): void {
  const others = kept.peek().filter(({ work }) => work.id !== id);
  kept.value = one ? [one, ...others] : others;
}

const tellOtherTabs = channelToOtherTabs("worksheets", async (id) => {
  fromOtherTab.value = keptFrom(await stored("sheets", id));
  list(id, fromOtherTab.peek());
});

function put(id: string, one: Kept | null): void {
  list(id, one);
  void write("sheets", id, one, () => tellOtherTabs(id));
}

export async function loadSheets(): Promise<void> {
  const known = (await allStored("sheets")).flatMap((entry) => keptFrom(entry) ?? []);
  const newer = kept.peek();
  const older = known.filter((one) => !newer.some(({ work }) => work.id === one.work.id));
  kept.value = [...newer, ...older.sort((a, b) => b.time - a.time)];
}

export function keepSheet(whole: Work): void {
  const work = { ...(whole.keepsNames ? whole : withoutNames(whole)), files: filesOf(whole) };
  put(whole.id, { format: FORMAT, work, time: Date.now() });
}

export function forgetSheet(id: string): void {
  put(id, null);
}
