/** Turns the engine's reply about an opened file into a sheet. */
import type { ReplyTo } from "../engine/client";
import { areNumberedWithoutTags } from "../state/migrations";
import { newKey, newSheet, type Sheet } from "../state/sheet";

/** Returns a new sheet. `origin` is the key of the printout that it is opened from, if any. */
export function openedSheet(reply: ReplyTo<"open">, origin?: string): Sheet {
  const { recipe, files, pupils, skipped, history } = reply;
  // A task that was added in a text editor has no key, and a copied one has its original's.
  const keys = reply.keys.map((key, at) =>
    key && reply.keys.indexOf(key) === at ? key : newKey(),
  );
  const goesByOrder = areNumberedWithoutTags(pupils);
  const isNameless = goesByOrder || pupils.some(({ keptTag }) => keptTag);
  return newSheet(recipe, {
    files,
    pupils,
    skipped,
    history,
    keys,
    origin,
    goesByOrder,
    isNameless,
  });
}
