/** What ties a form to the values that it edits, and ways to pick among its fields. */
import type { Files } from "../engine/messages";
import type { FieldState, FormField, UsualSentence, WordedProblem } from "../protocol";
import { type NamedFile, pictureFilesIn } from "../state/values";
import type { Table, Value } from "../tables";

export interface Binding {
  values: Table;
  /** The language to take from a value that is given for each language. */
  lang: string;
  problems: WordedProblem[];
  /** By the name of a field, what the sheet has while that field is empty. */
  usual?: Record<string, string | undefined>;
  /** By the name of a field, the value in force, why it has no effect, and what would fail. */
  states?: Record<string, FieldState | undefined>;
  /** By the name of a field, the usual sentences that it rewords. */
  usualSentences?: Record<string, UsualSentence[] | undefined>;
  files: Files;
  onChange: (field: FormField, value: Value | undefined) => void;
  onFile: (field: FormField, file: NamedFile) => void;
}

const TYPED_WIDGETS: FormField["widget"][] = [
  "text",
  "long-text",
  "squares",
  "integer",
  "menu-or-text",
  "menu-or-scale",
  "questions",
  "criteria",
];

/** Tells whether the field changes letter by letter, so that its changes share a step of undo. */
export function isTyped({ widget }: FormField): boolean {
  return TYPED_WIDGETS.includes(widget);
}

/** Returns a field's value once a file is chosen. A list of pictures keeps those that it has. */
export function valueWithFile(field: FormField, old: Value | undefined, name: string): Value {
  return field.widget === "menu-or-text" ? [...pictureFilesIn(old), name] : name;
}

export function isAbout(problem: WordedProblem, field: FormField): boolean {
  return problem.option?.split(".")[0] === field.name;
}

/** Returns the problems that none of these fields would show. */
export function problemsWithoutField(
  problems: WordedProblem[],
  fields: FormField[],
): WordedProblem[] {
  return problems.filter((problem) => !fields.some((field) => isAbout(problem, field)));
}

/** Returns the fields with these names, in the order of the names. */
export function fieldsNamed(fields: FormField[], names: string[]): FormField[] {
  return names.flatMap((name) => fields.filter((field) => field.name === name));
}

export function fieldsExcept(fields: FormField[], names: string[]): FormField[] {
  return fields.filter((field) => !names.includes(field.name));
}
