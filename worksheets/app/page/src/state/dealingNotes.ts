/** What the engine is told of a sheet, and what the sheet notes of the answer. */
import type { DealingNotes, SheetArguments } from "../protocol";
import { pupilsWithSheets } from "./pupils";
import { type Pupil, recipeOf, setting, type Sheet, withSettings } from "./sheet";

/** Returns the values from which the engine deals the sheet. */
export function sheetArguments(sheet: Sheet): SheetArguments {
  const groups = setting(sheet, "groups");
  const pupils = sheet.pupils.map(({ dealtGroups, ...pupil }) => {
    if (pupil.group.trim()) return pupil;
    return { ...pupil, group: dealtGroups?.[groups] ?? "" };
  });
  const { keys, history, needsUpgrade } = sheet;
  return { recipe: recipeOf(sheet), pupils, keys, history, needsUpgrade };
}

/** Returns the sheet with the engine's notes, or the very same sheet if they are nothing new. */
export function withDealingNotes(sheet: Sheet, { history, groups, upgraded }: DealingNotes): Sheet {
  let next = sheet;
  if (history !== sheet.history) next = { ...next, history };
  if (upgraded) next = { ...withSettings(next, { task: upgraded }), needsUpgrade: false };
  return withDealtGroups(next, groups);
}

function withDealtGroups(sheet: Sheet, groups: string[]): Sheet {
  const [named, value] = [pupilsWithSheets(sheet.pupils), setting(sheet, "groups")];
  const noted = (pupil: Pupil): Pupil => {
    const group = groups[named.indexOf(pupil)];
    if (!group || group === pupil.dealtGroups?.[value]) return pupil;
    return { ...pupil, dealtGroups: { ...pupil.dealtGroups, [value]: group } };
  };
  const pupils = sheet.pupils.map(noted);
  return pupils.every((pupil, index) => pupil === sheet.pupils[index])
    ? sheet
    : { ...sheet, pupils };
}
