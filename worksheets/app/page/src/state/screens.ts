/** Which screen is shown, as the page's address says, and which sheets are open in this tab. */
import { computed, signal } from "@preact/signals";
import { storageState } from "./database";
import { failure } from "./jobs";
import { OpenSheet } from "./openSheet";
import type { Sheet } from "./sheet";
import { printouts } from "./storedPrintouts";
import { changedInOtherTab, loadSheets, storedSheets } from "./storedSheets";
import { toast } from "./toast";

/** By id. A sheet stays open, with its steps of undo, when the teacher goes to another screen. */
const openSheets = new Map<string, OpenSheet>();
const address = signal(location.hash);
const areSheetsLoaded = signal(false);

addEventListener("hashchange", () => {
  if (address.value === location.hash) return;
  toast.value = null;
  failure.value = null;
  address.value = location.hash;
});
changedInOtherTab.subscribe((sheet) => {
  if (sheet) openSheets.get(sheet.id)?.follow(sheet);
});
void loadSheets().then(() => (areSheetsLoaded.value = true));

// The browser asks before closing the tab, if there is work that storage has not taken.
addEventListener("beforeunload", (event) => {
  const isEdited = [...openSheets.values()].some((openSheet) => openSheet.canUndo.value);
  const hasWork = isEdited || printouts.value.length > 0;
  if (hasWork && storageState.value !== "fine") event.preventDefault();
});

export const screen = computed<"start" | "figures" | "loading" | OpenSheet>(() => {
  const [name, id = ""] = address.value.slice(1).split("/");
  if (name === "figures") return name;
  if (name !== "sheet") return "start";
  const openSheet = openSheets.get(id);
  if (openSheet) return openSheet;
  if (!areSheetsLoaded.value) return "loading";
  return openStoredSheet(id) ?? "start";
});

function openStoredSheet(id: string): OpenSheet | undefined {
  const stored = storedSheets.peek().find(({ sheet }) => sheet.id === id);
  if (!stored) return undefined;
  const openSheet = new OpenSheet(stored.sheet, { isStored: true });
  openSheets.set(id, openSheet);
  return openSheet;
}

export function addressOf(sheet: Sheet): string {
  return `#sheet/${sheet.id}`;
}

/** Opens a new sheet, and shows it in the editor. */
export function startEditing(sheet: Sheet): void {
  openSheets.set(sheet.id, new OpenSheet(sheet));
  location.hash = addressOf(sheet);
  address.value = addressOf(sheet);
}

/** Returns a sheet as this tab has it, which may be with names that are not stored. */
export function currentSheet(id: string): Sheet | undefined {
  return openSheets.get(id)?.now.value;
}
