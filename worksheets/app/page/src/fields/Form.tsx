/** Makes a form from the fields that the core declares. */
import type { ComponentChildren, FunctionComponent } from "preact";
import { createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import type { Files } from "../engine/messages";
import type { FormField, UsualSentence, WordedProblem } from "../protocol";
import { asText, inLanguage, type NamedFile, withLanguage } from "../state/values";
import type { Table, Value } from "../tables";
import { Problems } from "../ui/Messages";
import type { Control } from "./control";
import { FileChooser } from "./files";
import { Integer, LongText, TextInput } from "./inputs";
import { Menu, Several } from "./menus";
import { Instructions, Questions } from "./ownWords";

/** The table of values that a form edits. */
export interface Binding {
  values: Table;
  /** Picks from a value that is given for each language. */
  lang: string;
  problems: WordedProblem[];
  usual?: Record<string, string | UsualSentence[] | undefined>;
  files: Files;
  onChange: (field: FormField, value: Value | undefined) => void;
  onFile: (field: FormField, file: NamedFile) => void;
}

/** The board's editor has a form itself, so it is handed in from above. */
export const BoardWidget = createContext<FunctionComponent<Control>>(TextInput);

const WIDGETS: Record<
  Exclude<FormField["widget"], "flag" | "board">,
  FunctionComponent<Control>
> = {
  integer: Integer,
  text: TextInput,
  squares: TextInput,
  "long-text": LongText,
  menu: Menu,
  "menu-or-text": Menu,
  "menu-or-file": Menu,
  "menu-or-scale": Menu,
  several: Several,
  file: FileChooser,
  picture: FileChooser,
  questions: Questions,
};
const YES = ["true", "yes", "on", "1"];

export function isAbout(problem: WordedProblem, field: FormField): boolean {
  return problem.option?.split(".")[0] === field.name;
}

export function isOn(value: Value | undefined): boolean {
  return YES.includes(asText(value).toLowerCase());
}

function OneField({ field, binding }: { field: FormField; binding: Binding }) {
  const id = useId();
  const board = useContext(BoardWidget);
  const value = inLanguage(binding.values[field.name], binding.lang);
  const problems = binding.problems.filter((problem) => isAbout(problem, field));
  const link = {
    id,
    "aria-describedby": `${id}-hint ${id}-problem`,
    "aria-invalid": problems.length > 0,
  };
  // Only a text can be empty in one language. Instructions go back to the usual ones in all.
  const isText = ["text", "long-text"].includes(field.widget) && field.name !== "instructions";
  const onChange = (next: Value | undefined) =>
    binding.onChange(
      field,
      next === undefined && !isText
        ? next
        : withLanguage(binding.values[field.name], binding.lang, next),
    );
  let control;
  if (field.widget === "flag") {
    control = (
      <label class="check">
        <input
          {...link}
          type="checkbox"
          checked={isOn(value)}
          onChange={(event) => onChange(event.currentTarget.checked || undefined)}
        />
        {field.label}
      </label>
    );
  } else {
    let Widget = field.widget === "board" ? board : WIDGETS[field.widget];
    if (field.name === "instructions") Widget = Instructions;
    const usual = binding.usual?.[field.name];
    control = (
      <>
        <label id={`${id}-label`} for={id}>
          {field.label}
        </label>
        <Widget
          {...{ field, value, onChange, link }}
          usual={Array.isArray(usual) ? undefined : usual}
          usualSentences={Array.isArray(usual) ? usual : (field.usualSentences ?? [])}
          files={binding.files}
          onFile={(file) => binding.onFile(field, file)}
        />
      </>
    );
  }
  return (
    <div class={`field ${field.widget}`}>
      {control}
      {field.hint && (
        <p class="hint" id={`${id}-hint`}>
          {field.hint}
        </p>
      )}
      <Problems id={`${id}-problem`} of={problems} />
    </div>
  );
}

export function Form({ fields, binding }: { fields: FormField[]; binding: Binding }) {
  return (
    <div class="form">
      {fields.map((field) => (
        <OneField key={field.name} field={field} binding={binding} />
      ))}
    </div>
  );
}

interface FoldedProps {
  title: string;
  fields: FormField[];
  binding: Binding;
  children?: ComponentChildren;
}

/** It opens by itself when one of its fields has a problem. */
export function FoldedForm({ title, fields, binding, children }: FoldedProps) {
  const [isOpen, setOpen] = useState(false);
  const hasProblem = binding.problems.some((one) => fields.some((field) => isAbout(one, field)));
  useEffect(() => setOpen((was) => was || hasProblem), [hasProblem]);
  if (!fields.length) return null;
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <Form fields={fields} binding={binding} />}
      {isOpen && children}
    </details>
  );
}

export function fieldsNamed(fields: FormField[], names: string[]): FormField[] {
  return names.flatMap((name) => fields.filter((field) => field.name === name));
}

export function fieldsExcept(fields: FormField[], names: string[]): FormField[] {
  return fields.filter((field) => !names.includes(field.name));
}
