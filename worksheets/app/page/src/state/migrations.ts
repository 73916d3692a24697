/** The form in which a sheet is stored, and how that of any release is read. */
import { pageData } from "../pageData";
import type { Pupil, Sheet } from "./sheet";
import { isObject, isSheet } from "./storedShapes";
import { withChanges } from "./values";

const FORMAT = 2;

export interface StoredSheet {
  sheet: Sheet;
  /** When it was last changed. */
  time: number;
}

/** Returns the entry that storage gets. */
export function entryFor({ sheet, time }: StoredSheet): object {
  return { format: FORMAT, work: sheet, time };
}

/** Returns an entry's sheet in today's form, or null if it is damaged or from a later release. */
export function readStoredSheet(entry: unknown): StoredSheet | null {
  if (!isObject(entry) || !isSheet(entry.work) || typeof entry.time !== "number") return null;
  const sheet = entry.work as Sheet;
  if (sheet.keys.length !== sheet.recipe.task.length) return null;
  if (entry.format === 1) return { sheet: fromFormat1(sheet), time: entry.time };
  if (entry.format !== FORMAT || typeof sheet.history !== "string") return null;
  return { sheet, time: entry.time };
}

/** Migrates a sheet of release 0.2.0, which kept no printouts and no tags, and always set `no_records`. */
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

/** Tells whether the pupils are as in an editable copy of release 0.2.0, in any language. */
export function areNumberedWithoutTags(pupils: Pupil[]): boolean {
  const patterns = Object.values(pageData.languages).map(({ words }) => words["class.nameless"]);
  const isOnlyANumber = ({ name, keptTag }: Pupil) =>
    !keptTag && patterns.includes(name.replace(/\d+/, "{number}"));
  return pupils.length > 0 && pupils.every(isOnlyANumber);
}
