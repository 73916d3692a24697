/** A sheet's class, with its names and without them. */
import { pageData } from "../pageData";
import type { LeftOutRow } from "../protocol";
import { say } from "../words";
import { labelsOf, tagOf } from "./nameTags";
import { type Pupil, type Sheet, withSettings } from "./sheet";

/** A row without a name gets no sheet. */
export function pupilsWithSheets(pupils: Pupil[]): Pupil[] {
  return pupils.filter(({ name }) => name.trim());
}

/** Numbers take the place of the names. The tags stay, and with them everyone's puzzles. */
export function withoutNames(sheet: Sheet): Sheet {
  const pupils = pupilsWithSheets(sheet.pupils).map((pupil, index) => ({
    ...pupil,
    name: say("class.nameless", { number: index + 1 }),
    keptTag: tagOf(pupil),
  }));
  return { ...sheet, pupils, skipped: [], isNameless: pupils.length > 0 };
}

/** Whether they come from a file that was saved without names, in any language. */
export function areNumbered(pupils: Pupil[]): boolean {
  const patterns = Object.values(pageData.languages).map(({ words }) => words["class.nameless"]);
  const isNumber = ({ name }: Pupil) => patterns.includes(name.replace(/\d+/, "{number}"));
  return pupils.length > 0 && pupils.every(isNumber);
}

/**
 * Returns the sheet with this class. A pupil who was in it before keeps their level and group,
 * unless the new list has levels or groups of its own. The tags of both lists must be known.
 */
export function withClass(sheet: Sheet, given: Pupil[], skipped: LeftOutRow[]): Sheet {
  const before = sameAsBefore(sheet, given);
  const hasLevels = given.some(({ level }) => level);
  const hasGroups = given.some(({ group }) => group);
  const pupils = given.map((pupil, index) => {
    const old = before[index];
    if (!old) return pupil;
    const level = hasLevels ? pupil.level : old.level;
    const group = hasGroups ? pupil.group : old.group;
    return { ...pupil, level, group, dealtGroups: old.dealtGroups };
  });
  const keepsCopies = before.some(Boolean) && Number(sheet.recipe.copies) >= given.length;
  const next = keepsCopies ? sheet : withSettings(sheet, { copies: undefined });
  return { ...next, pupils, skipped, isNameless: false, goesByOrder: false };
}

/** Counts the pupils whose names were not kept, and who are not among the given ones either. */
export function countUnmatched(sheet: Sheet, given: Pupil[]): number {
  const found = sameAsBefore(sheet, given);
  return sheet.isNameless
    ? pupilsWithSheets(sheet.pupils).filter((one) => !found.includes(one)).length
    : 0;
}

/** Returns, for each of the given pupils, their row in the sheet's class if they have one. */
function sameAsBefore(sheet: Sheet, given: Pupil[]): (Pupil | undefined)[] {
  const old = pupilsWithSheets(sheet.pupils);
  if (sheet.goesByOrder) return old.length === given.length ? old : [];
  const labels = labelsOf(old);
  return labelsOf(given).map((label) => old[labels.indexOf(label)]);
}

/** Returns the sheet with one row changed. A name that is typed replaces its stand-in. */
export function withPupil(sheet: Sheet, index: number, changes: Partial<Pupil>): Sheet {
  const isNamed = "name" in changes;
  const own = isNamed ? { ...changes, keptTag: undefined } : changes;
  const pupils = sheet.pupils.map((one, at) => (at === index ? { ...one, ...own } : one));
  if (!isNamed) return { ...sheet, pupils };
  const isNameless = pupils.some(({ keptTag }) => keptTag !== undefined);
  return { ...sheet, pupils, isNameless, goesByOrder: false };
}

/** Returns the real name that goes with each label, where the sheet has it. */
export function namesByLabel(sheet: Sheet): Map<string, string> {
  const pupils = pupilsWithSheets(sheet.pupils);
  const labels = labelsOf(pupils);
  const names = new Map<string, string>();
  pupils.forEach(({ name, keptTag }, index) => {
    if (keptTag === undefined) names.set(labels[index] ?? "", name.trim());
  });
  return names;
}

/** Returns a stored version of a sheet with the names that only this tab knows. */
export function withNamesOf(stored: Sheet, named: Sheet): Sheet {
  if (!stored.isNameless || named.goesByOrder) return stored;
  const [names, labels] = [namesByLabel(named), labelsOf(stored.pupils)];
  const pupils = stored.pupils.map((pupil, index) => {
    const name = names.get(labels[index] ?? "");
    return name ? { ...pupil, name, keptTag: undefined } : pupil;
  });
  return { ...stored, pupils, isNameless: pupils.some(({ keptTag }) => keptTag !== undefined) };
}

export function namesNotKept(sheet: Sheet): string {
  return say(sheet.goesByOrder ? "class.lost_with_order" : "class.lost", {
    count: sheet.pupils.length,
  });
}
