/** Which screen is shown, and the sheets that are open. The address holds the former. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { History } from "./history";
import { failure } from "./jobs";
import { note } from "./notes";
import { keepSheet, kept, type Kept, loadSheets, storage } from "./storage";
import type { Work } from "./work";

export class OpenSheet extends History<Work> {
  readonly handedOut;

  constructor(first: Work, kept?: Kept) {
    super(first);
    this.handedOut = signal(kept?.handedOut ?? null);
    let isUntouched = kept !== undefined;
    effect(() => {
      const [work, handedOut] = [this.now.value, this.handedOut.value];
      // Merely looking at a sheet should not make it the newest.
      if (!isUntouched) untracked(() => keepSheet(work, handedOut));
      isUntouched = false;
    });
  }
}

const open = new Map<string, OpenSheet>();
const address = signal(location.hash);
const isLoaded = signal(false);

addEventListener("hashchange", () => {
  if (address.value !== location.hash) note.value = failure.value = null;
  address.value = location.hash;
});
void loadSheets().then(() => (isLoaded.value = true));

addEventListener("beforeunload", (event) => {
  const isEdited = [...open.values()].some((sheet) => sheet.canUndo.value);
  if (isEdited && storage.value !== "fine") event.preventDefault();
});

export const screen = computed<"start" | "figures" | "loading" | OpenSheet>(() => {
  const [name, id = ""] = address.value.slice(1).split("/");
  if (name === "figures") return name;
  if (name !== "sheet") return "start";
  return open.get(id) ?? (isLoaded.value ? (reopened(id) ?? "start") : "loading");
});

function reopened(id: string): OpenSheet | undefined {
  const found = kept.peek().find((one) => one.work.id === id);
  if (!found) return undefined;
  const sheet = new OpenSheet(found.work, found);
  open.set(id, sheet);
  return sheet;
}

export function addressOf(work: Work): string {
  return `#sheet/${work.id}`;
}

export function begin(work: Work): void {
  open.set(work.id, new OpenSheet(work));
  address.value = location.hash = addressOf(work);
}
