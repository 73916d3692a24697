/** A sheet's class, with its names and without them. */
import { catalogue } from "../catalogue";
import type { Pupil, Skipped } from "../engine/protocol";
import { say } from "../words";
import { withSettings, type Work } from "./work";

/** A row without a name gets no sheet. */
export function withSheets(pupils: Pupil[]): Pupil[] {
  return pupils.filter(({ name }) => name.trim());
}

/** The puzzles go by a pupil's place and level, so they stay the same. */
export function withoutNames(work: Work): Work {
  const pupils = withSheets(work.pupils).map((pupil, index) => ({
    ...pupil,
    name: say("class.nameless", { number: index + 1 }),
  }));
  return { ...work, pupils, skipped: [], isNameless: pupils.length > 0 };
}

/** Whether they come from a file that was saved without names, in any language. */
export function areNumbered(pupils: Pupil[]): boolean {
  const patterns = Object.values(catalogue.languages).map(({ words }) => words["class.nameless"]);
  const isNumber = ({ name }: Pupil) => patterns.includes(name.replace(/\d+/, "{number}"));
  return pupils.length > 0 && pupils.every(isNumber);
}

/** The same number of names, given again, get the levels and groups that were kept. */
export function withClass(work: Work, given: Pupil[], skipped: Skipped[]): Work {
  const isAgain = work.isNameless && given.length === work.pupils.length;
  const pupils = given.map((pupil, index) => {
    const kept = isAgain ? work.pupils[index] : undefined;
    return kept ? { ...kept, name: pupil.name } : pupil;
  });
  const copies = isAgain ? {} : { copies: undefined };
  return { ...withSettings(work, copies), pupils, skipped, isNameless: false };
}

/** A stored version, with the names that only this tab knows. */
export function withNamesOf(stored: Work, named: Work): Work {
  const pupils = withSheets(named.pupils);
  const fits = stored.isNameless && !named.isNameless && pupils.length === stored.pupils.length;
  return fits ? withClass(stored, pupils, named.skipped) : stored;
}
