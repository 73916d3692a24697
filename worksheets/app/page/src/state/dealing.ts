/** What the engine is told of a sheet, and what the sheet notes of the answer. */
import type { Pupil, Settled } from "../engine/protocol";
import { withSheets } from "./pupils";
import { recipeOf, setting, withSettings, type Work } from "./work";

/** Returns the values from which the engine deals the sheet. */
export function sheetValues(work: Work) {
  const groups = setting(work, "groups");
  const pupils = work.pupils.map(({ dealtGroups, ...pupil }) => {
    if (pupil.group.trim()) return pupil;
    return { ...pupil, group: dealtGroups?.[groups] ?? "" };
  });
  const { keys, history, needsUpgrade } = work;
  return { recipe: recipeOf(work), pupils, keys, history, needsUpgrade };
}

/** Returns the sheet with the engine's notes, or the very same sheet if they are nothing new. */
export function withSettled(work: Work, { history, groups, upgraded }: Settled): Work {
  let next = work;
  if (history !== work.history) next = { ...next, history };
  if (upgraded) next = { ...withSettings(next, { task: upgraded }), needsUpgrade: false };
  return withDealtGroups(next, groups);
}

function withDealtGroups(work: Work, groups: string[]): Work {
  const [named, value] = [withSheets(work.pupils), setting(work, "groups")];
  const noted = (pupil: Pupil): Pupil => {
    const group = groups[named.indexOf(pupil)];
    if (!group || group === pupil.dealtGroups?.[value]) return pupil;
    return { ...pupil, dealtGroups: { ...pupil.dealtGroups, [value]: group } };
  };
  const pupils = work.pupils.map(noted);
  return pupils.every((pupil, index) => pupil === work.pupils[index]) ? work : { ...work, pupils };
}
