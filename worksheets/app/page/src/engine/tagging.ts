import { noteTags, tagOf } from "../state/nameTags";
import type { Pupil } from "../state/sheet";
import { ask, type Asking } from "./client";

/** Asks the engine for the tags of those names that have none yet. */
export async function learnTags(pupils: Pupil[], asking: Asking = {}): Promise<void> {
  const names = pupils.filter((pupil) => tagOf(pupil) === undefined).map(({ name }) => name);
  if (names.length) noteTags(names, (await ask("tags", { names }, {}, asking)).tags);
}
