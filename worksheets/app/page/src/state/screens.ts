/** Which screen is shown, as the page's address says, and which sheets are open in this tab. */
import { computed, signal } from "@preact/signals";
import { storageState } from "./database";
import { failure } from "./jobs";
import { OpenSheet } from "./openSheet";
import type { Sheet } from "./sheet";
import { printouts } from "./storedPrintouts";
import { fromOtherTab, loadSheets, storedSheets } from "./storedSheets";
import { toast } from "./toast";

const open = new Map<string, OpenSheet>();
const address = signal(location.hash);
const isLoaded = signal(false);

addEventListener("hashchange", () => {
  if (address.value !== location.hash) toast.value = failure.value = null;
  address.value = location.hash;
});
fromOtherTab.subscribe((one) => one && open.get(one.sheet.id)?.follow(one));
void loadSheets().then(() => (isLoaded.value = true));

addEventListener("beforeunload", (event) => {
  const isEdited = [...open.values()].some((openSheet) => openSheet.canUndo.value);
  if ((isEdited || printouts.value.length) && storageState.value !== "fine") event.preventDefault();
});

export const screen = computed<"start" | "figures" | "loading" | OpenSheet>(() => {
  const [name, id = ""] = address.value.slice(1).split("/");
  if (name === "figures") return name;
  if (name !== "sheet") return "start";
  return open.get(id) ?? (isLoaded.value ? (reopened(id) ?? "start") : "loading");
});

function reopened(id: string): OpenSheet | undefined {
  const found = storedSheets.peek().find((one) => one.sheet.id === id);
  if (!found) return undefined;
  const openSheet = new OpenSheet(found.sheet, true);
  open.set(id, openSheet);
  return openSheet;
}

export function addressOf(sheet: Sheet): string {
  return `#sheet/${sheet.id}`;
}

export function startEditing(sheet: Sheet): void {
  open.set(sheet.id, new OpenSheet(sheet));
  address.value = location.hash = addressOf(sheet);
}

/** Returns a sheet as this tab has it, which may be with names that are not stored. */
export function currentSheet(id: string): Sheet | undefined {
  return open.get(id)?.now.value;
}
