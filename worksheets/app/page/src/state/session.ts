/** Which screen is shown, and the sheets that are open. The address holds the former. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { storage } from "./database";
import { History } from "./history";
import { failure } from "./jobs";
import { note } from "./notes";
import { withNamesOf } from "./pupils";
import { fromOtherTab, keepSheet, kept, type Kept, loadSheets } from "./storage";
import type { Work } from "./work";

export class OpenSheet extends History<Work> {
  readonly handedOut;
  /** The next version comes from storage. Merely looking should not make it the newest. */
  private isStored;

  constructor(first: Work, kept?: Kept) {
    super(first);
    this.handedOut = signal(kept?.handedOut ?? null);
    this.isStored = kept !== undefined;
    effect(() => {
      const [work, handedOut] = [this.now.value, this.handedOut.value];
      if (!this.isStored) untracked(() => keepSheet(work, handedOut));
      this.isStored = false;
    });
  }

  /** Takes over what another tab did, as a step that can be undone. */
  follow({ work, handedOut }: Kept): void {
    this.isStored = true;
    batch(() => {
      this.change((now) => withNamesOf(work, now), "other tab");
      this.handedOut.value = handedOut;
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
fromOtherTab.subscribe((one) => one && open.get(one.work.id)?.follow(one));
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
