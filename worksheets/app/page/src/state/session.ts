/** Which screen is shown, and the sheets that are open. The address holds the former. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Settled } from "../engine/protocol";
import { learnTags } from "../engine/tagging";
import { storage } from "./database";
import { withSettled } from "./dealing";
import { History } from "./history";
import { failure } from "./jobs";
import type { Kept } from "./migrations";
import { note } from "./notes";
import { keepNamesInPrintouts, printouts } from "./printouts";
import { withNamesOf } from "./pupils";
import { fromOtherTab, keepSheet, kept, loadSheets } from "./storage";
import { tagOf } from "./tags";
import type { Work } from "./work";

export class OpenSheet extends History<Work> {
  /** The version that storage has already. Merely looking at it should not make it the newest. */
  private fromStorage: Work | null;
  /** The last version that differs from the one before it only in the engine's notes. */
  settled: Work | null = null;

  constructor(first: Work, isStored = false) {
    super(first);
    this.fromStorage = isStored ? first : null;
    const pupils = computed(() => this.now.value.pupils);
    const tags = computed(() => pupils.value.map(tagOf).join());
    const keepsNames = computed(() => this.now.value.keepsNames);
    // If the engine fails, the next change to the class asks it again.
    pupils.subscribe((all) => void learnTags(all).catch(() => undefined));
    keepsNames.subscribe((keeps) => void keepNamesInPrintouts(first.id, keeps));
    effect(() => {
      // A name that is not kept is stored as its tag, which arrives a moment after it was typed.
      // The tags are read here only so that this runs again when one arrives.
      const [work] = [this.now.value, tags.value];
      if (work === this.fromStorage) return;
      this.fromStorage = null;
      untracked(() => keepSheet(work));
    });
  }

  /** Takes over what another tab did, as a step that can be undone. */
  follow({ work }: Kept): void {
    const next = withNamesOf(work, this.now.peek());
    this.fromStorage = next;
    this.change(() => next, "other tab");
  }

  /** Adds the engine's notes to the version that it has dealt, unless that was changed since. */
  settle(dealt: Work, notes: Settled): void {
    if (this.now.peek() !== dealt) return;
    const next = withSettled(dealt, notes);
    if (next === dealt) return;
    if (this.fromStorage === dealt) this.fromStorage = next;
    this.settled = next;
    this.amend(() => next);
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
  if ((isEdited || printouts.value.length) && storage.value !== "fine") event.preventDefault();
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
  const sheet = new OpenSheet(found.work, true);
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

/** Returns a sheet as this tab has it, which may be with names that are not stored. */
export function openWork(id: string): Work | undefined {
  return open.get(id)?.now.value;
}
