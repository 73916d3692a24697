/** Keeps sheets in the browser, where that is allowed. A later release must read what is here. */
import { signal } from "@preact/signals";
import { allStored, channelToOtherTabs, stored, write } from "./database";
import { entryFor, readStoredSheet, type StoredSheet } from "./migrations";
import { withoutNames } from "./pupils";
import { filesOf, type Sheet } from "./sheet";

export const storedSheets = signal<StoredSheet[]>([]);
/** The sheet that another tab has last changed. */
export const fromOtherTab = signal<StoredSheet | null>(null);

function list(id: string, one: StoredSheet | null): void {
  const others = storedSheets.peek().filter(({ sheet }) => sheet.id !== id);
  storedSheets.value = one ? [one, ...others] : others;
}

const tellOtherTabs = channelToOtherTabs("worksheets", async (id) => {
  fromOtherTab.value = readStoredSheet(await stored("sheets", id));
  list(id, fromOtherTab.peek());
});

function put(id: string, one: StoredSheet | null): void {
  list(id, one);
  void write("sheets", id, one && entryFor(one), () => tellOtherTabs(id));
}

export async function loadSheets(): Promise<void> {
  const known = (await allStored("sheets")).flatMap((entry) => readStoredSheet(entry) ?? []);
  const newer = storedSheets.peek();
  const older = known.filter((one) => !newer.some(({ sheet }) => sheet.id === one.sheet.id));
  storedSheets.value = [...newer, ...older.sort((a, b) => b.time - a.time)];
}

export function storeSheet(whole: Sheet): void {
  const sheet = { ...(whole.keepsNames ? whole : withoutNames(whole)), files: filesOf(whole) };
  put(whole.id, { sheet, time: Date.now() });
}

export function deleteSheet(id: string): void {
  put(id, null);
}
