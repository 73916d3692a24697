/** What the engine is told of a sheet, and what the sheet notes of the answer. */
import type { Pupil, Settled } from "../engine/protocol";
import { withSheets } from "./pupils";
import { recipeOf, setting, withSettings, type Work } from "./work";

/** Returns the values from which the engine deals the sheet. */
export function sheetValues(work: Work) {
  const keepsGroups = work.dealtFor === setting(work, "groups");
  const pupils = work.pupils.map(({ dealtGroup, ...pupil }) => {
    if (keepsGroups && dealtGroup && !pupil.group.trim()) return { ...pupil, group: dealtGroup };
    return pupil;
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
  const [named, dealtFor] = [withSheets(work.pupils), setting(work, "groups")];
  if (!groups.length || !named.length) return work;
  const groupOf = (pupil: Pupil) => groups[named.indexOf(pupil)];
  const isNoted = named.every((pupil) => pupil.dealtGroup === groupOf(pupil));
  if (isNoted && work.dealtFor === dealtFor) return work;
  const pupils = work.pupils.map((pupil) => ({ ...pupil, dealtGroup: groupOf(pupil) }));
  return { ...work, pupils, dealtFor };
}
