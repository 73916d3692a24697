/** Which screen is shown, and the sheets that are open. The address holds the former. */
import { computed, effect, signal } from "@preact/signals";
import { History } from "./history";
import { keepSheet, kept, loadSheets, storage } from "./storage";
import type { Work } from "./work";

export class OpenSheet extends History<Work> {
  /** Whether its class list went when the page was last closed. */
  readonly lostNames = signal(false);

  constructor(first: Work, isNew: boolean) {
    super(first);
    let isUntouched = !isNew;
    effect(() => {
      const work = this.now.value;
      if (work.pupils.length) this.lostNames.value = false;
      // Merely looking at a sheet should not make it the newest.
      if (!isUntouched) keepSheet(work, this.lostNames.peek());
      isUntouched = false;
    });
  }
}

const open = new Map<string, OpenSheet>();
const address = signal(location.hash);
const isLoaded = signal(false);

addEventListener("hashchange", () => (address.value = location.hash));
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
  const sheet = new OpenSheet(found.work, false);
  sheet.lostNames.value = found.lostNames;
  open.set(id, sheet);
  return sheet;
}

export function addressOf(work: Work): string {
  return `#sheet/${work.id}`;
}

export function begin(work: Work): void {
  open.set(work.id, new OpenSheet(work, true));
  address.value = location.hash = addressOf(work);
}
