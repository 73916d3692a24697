/** Makes a form from the fields that the core declares. */
import type { FunctionComponent } from "preact";
import { createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import type { FormField } from "../protocol";
import { asText, inLanguage, isOn, withLanguage } from "../state/values";
import type { Value } from "../tables";
import { Problems } from "../ui/Messages";
import { type Binding, isAbout } from "./binding";
import type { Control } from "./control";
import { Criteria } from "./Criteria";
import { FileChooser } from "./files";
import { Integer, LongText, TextInput } from "./inputs";
import { Menu, Several } from "./menus";
import { Instructions, Questions } from "./ownWords";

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
  criteria: Criteria,
};

/** Returns the field as it is shown while none of its values is in force: not even its default. */
function withoutValue(field: FormField): FormField {
  return { ...field, default: null, unset: "–" };
}

function OneField({ field, binding }: { field: FormField; binding: Binding }) {
  const id = useId();
  const board = useContext(BoardWidget);
  const given = binding.values[field.name];
  const problems = binding.problems.filter((problem) => isAbout(problem, field));
  const state = binding.states?.[field.name] ?? {};
  // A field with a problem must stay open, so that it can be put right.
  const whyNoEffect = problems.length ? undefined : state.whyNoEffect;
  const ruledOut = state.ruledOut ?? [];
  // A value without effect stays in the recipe, but the field shows what is in force.
  const value = whyNoEffect ? undefined : inLanguage(given, binding.lang);
  const usual = state.inForce === undefined ? binding.usual?.[field.name] : asText(state.inForce);
  const isUsuallyTicked = isOn(usual ?? field.default ?? false);
  const isTicked = value === undefined ? isUsuallyTicked : isOn(value);
  const whyNoTick = ruledOut.find((choice) => choice.value === !isTicked)?.reason;
  const whyLocked = whyNoEffect ?? whyNoTick;
  const hint = whyLocked ?? field.hint;
  const link = {
    id,
    "aria-describedby": `${id}-hint ${id}-problem`,
    "aria-invalid": problems.length > 0,
  };
  // Only a text can be empty in one language. Instructions go back to the usual ones in all.
  const isText = ["text", "long-text"].includes(field.widget) && field.name !== "instructions";
  const onChange = (next: Value | undefined) => {
    if (next === undefined && !isText) binding.onChange(field, undefined);
    else binding.onChange(field, withLanguage(given, binding.lang, next));
  };
  let control;
  if (field.widget === "flag") {
    control = (
      <label class="check">
        <input
          {...link}
          type="checkbox"
          checked={isTicked}
          onChange={({ currentTarget: { checked } }) =>
            onChange(checked === isUsuallyTicked ? undefined : checked)
          }
        />
        {field.label}
      </label>
    );
  } else {
    let Widget = field.widget === "board" ? board : WIDGETS[field.widget];
    if (field.name === "instructions") Widget = Instructions;
    control = (
      <>
        <label id={`${id}-label`} for={id}>
          {field.label}
        </label>
        <Widget
          {...{ value, onChange, usual, link }}
          field={whyNoEffect && usual === undefined ? withoutValue(field) : field}
          isImplied={state.inForce !== undefined && !whyNoEffect}
          ruledOut={whyNoEffect ? [] : ruledOut}
          usualSentences={binding.usualSentences?.[field.name] ?? field.usualSentences ?? []}
          lang={binding.lang}
          files={binding.files}
          onFile={(file) => binding.onFile(field, file)}
        />
      </>
    );
  }
  return (
    <fieldset class={`field ${field.widget}`} role="none" disabled={whyLocked !== undefined}>
      {control}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <Problems id={`${id}-problem`} of={problems} />
    </fieldset>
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
}

/** Shows a form under a heading that unfolds it, which a problem in one of its fields does too. */
export function FoldedForm({ title, fields, binding }: FoldedProps) {
  const [isOpen, setOpen] = useState(false);
  const hasProblem = binding.problems.some((problem) =>
    fields.some((field) => isAbout(problem, field)),
  );
  useEffect(() => setOpen((was) => was || hasProblem), [hasProblem]);
  if (!fields.length) return null;
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <Form fields={fields} binding={binding} />}
    </details>
  );
}
