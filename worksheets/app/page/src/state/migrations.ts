/** Reads a stored sheet of any release. */
import { isObject, isWork } from "./soundness";
import { changed } from "./values";
import type { Work } from "./work";

export const FORMAT = 2;

export interface Kept {
  format: number;
  work: Work;
  time: number;
}

/** Returns null for an entry that is damaged, or from a later release. */
export function keptFrom(entry: unknown): Kept | null {
  if (!isObject(entry) || !isWork(entry.work) || typeof entry.time !== "number") return null;
  const work = entry.work as Work;
  if (entry.format === 1) return { format: FORMAT, work: fromFormat1(work), time: entry.time };
  if (entry.format !== FORMAT || typeof work.history !== "string") return null;
  return { format: FORMAT, work, time: entry.time };
}

/** Release 0.2.0 kept no printouts and no tags, and set `no_records` for every sheet. */
function fromFormat1(work: Work): Work {
  return {
    ...work,
    recipe: changed(work.recipe, { no_records: undefined }),
    history: "",
    needsUpgrade: true,
    lacksRecords: true,
    goesByOrder: work.isNameless,
  };
}
