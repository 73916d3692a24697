/** A pupil's puzzles follow a short checksum of their name, its tag. The engine works it out. */
import { signal } from "@preact/signals";
import type { Pupil } from "./sheet";

/** The tag of each name. Like the names, this lasts only as long as the tab. */
const tags = signal(new Map<string, string>());

/** Returns the pupil's tag, or undefined if the engine has not been asked about the name yet. */
export function tagOf({ name, keptTag }: Pupil): string | undefined {
  return keptTag ?? tags.value.get(name);
}

export function noteTags(names: string[], tagsOfNames: string[]): void {
  const entries = names.map((name, index) => [name, tagsOfNames[index] ?? ""] as const);
  tags.value = new Map([...tags.peek(), ...entries]);
}

/** Returns each pupil's label, as the engine makes it: the tag, and a number for namesakes. */
export function labelsOf(pupils: Pupil[]): string[] {
  const seen = new Map<string, number>();
  return pupils.map((pupil) => {
    const tag = tagOf(pupil) ?? pupil.name;
    const before = seen.get(tag) ?? 0;
    seen.set(tag, before + 1);
    return `${tag}/${before}`;
  });
}
