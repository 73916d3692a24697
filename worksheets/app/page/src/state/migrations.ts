/** Reads a stored sheet of any release. */
import type { Sheet } from "./sheet";
import { isObject, isSheet } from "./storedShapes";
import { withChanges } from "./values";

const FORMAT = 2;

export interface StoredSheet {
  sheet: Sheet;
  time: number;
}

/** Returns the entry that storage gets. */
export function entryFor({ sheet, time }: StoredSheet): object {
  return { format: FORMAT, work: sheet, time };
}

/** Returns null for an entry that is damaged, or from a later release. */
export function readStoredSheet(entry: unknown): StoredSheet | null {
  if (!isObject(entry) || !isSheet(entry.work) || typeof entry.time !== "number") return null;
  const sheet = entry.work as Sheet;
  if (entry.format === 1) return { sheet: fromFormat1(sheet), time: entry.time };
  if (entry.format !== FORMAT || typeof sheet.history !== "string") return null;
  return { sheet, time: entry.time };
}

/** Release 0.2.0 kept no printouts and no tags, and set `no_records` for every sheet. */
function fromFormat1(sheet: Sheet): Sheet {
  return {
    ...sheet,
    recipe: withChanges(sheet.recipe, { no_records: undefined }),
    history: "",
    needsUpgrade: true,
    lacksRecords: true,
    goesByOrder: sheet.isNameless,
  };
}
