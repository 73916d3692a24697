/** A sheet that is being edited: it has undo and redo, and stores itself at each change. */
import { computed, effect, untracked } from "@preact/signals";
import { learnTags } from "../engine/tagging";
import type { DealingNotes } from "../protocol";
import { withDealingNotes } from "./dealingNotes";
import type { StoredSheet } from "./migrations";
import { tagOf } from "./nameTags";
import { withNamesOf } from "./pupils";
import type { Sheet } from "./sheet";
import { keepNamesInPrintouts } from "./storedPrintouts";
import { storeSheet } from "./storedSheets";
import { Undoable } from "./undoable";

export class OpenSheet extends Undoable<Sheet> {
  /** The version that storage has already. Merely looking at it should not make it the newest. */
  private fromStorage: Sheet | null;
  /** The last version that differs from the one before it only in the engine's notes. */
  settled: Sheet | null = null;

  constructor(first: Sheet, isStored = false) {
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
      const [sheet] = [this.now.value, tags.value];
      if (sheet === this.fromStorage) return;
      this.fromStorage = null;
      untracked(() => storeSheet(sheet));
    });
  }

  /** Takes over what another tab did, as a step that can be undone. */
  follow({ sheet }: StoredSheet): void {
    const next = withNamesOf(sheet, this.now.peek());
    this.fromStorage = next;
    this.change(() => next, "other tab");
  }

  /** Adds the engine's notes to the version that it has dealt, unless that was changed since. */
  addDealingNotes(dealt: Sheet, notes: DealingNotes): void {
    if (this.now.peek() !== dealt) return;
    const next = withDealingNotes(dealt, notes);
    if (next === dealt) return;
    if (this.fromStorage === dealt) this.fromStorage = next;
    this.settled = next;
    this.amend(() => next);
  }
}
