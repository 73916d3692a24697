/** The fields that are chosen from. */
import { useState } from "preact/hooks";
import { asText } from "../state/values";
import { say } from "../words";
import type { Control } from "./control";
import { FileChooser } from "./files";
import { Scale, TextInput } from "./inputs";

const OWN = "\0own";

/** A value that is not on it, from a recipe or the teacher's own, shows as "your own". */
export function Menu(control: Control) {
  const { field, value, onChange, usual, link } = control;
  const [wantsOwn, setWantsOwn] = useState(false);
  const fallback = asText(usual ?? field.default);
  const text = asText(value) || fallback;
  const choices = field.choices.filter(({ label }) => label !== field.unset);
  const same = (choice: { value: string | number }) =>
    String(choice.value).toLowerCase() === text.toLowerCase();
  const isListed = !text || field.choices.some(same);
  const takesOwn = field.widget !== "menu";
  const isOwn = wantsOwn || !isListed;
  const choose = (chosen: string) => {
    setWantsOwn(chosen === OWN && takesOwn);
    if (chosen !== OWN) onChange(choices.find((one) => String(one.value) === chosen)?.value);
  };
  const keepOpen: typeof onChange = (next) => {
    setWantsOwn(true);
    onChange(next);
  };
  const own = {
    ...control,
    onChange: keepOpen,
    link: { ...link, id: `${link.id}-own`, "aria-label": field.label },
  };
  return (
    <div class="stack">
      <select
        {...link}
        value={isOwn ? OWN : String(choices.find(same)?.value ?? "")}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {!fallback && <option value="">{field.unset ?? say("field.automatic")}</option>}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
        {(takesOwn || isOwn) && <option value={OWN}>{takesOwn ? say("field.own") : text}</option>}
      </select>
      {isOwn && field.widget === "menu-or-text" && <TextInput {...own} usual="" />}
      {isOwn && field.widget === "menu-or-scale" && <Scale {...own} />}
      {isOwn && field.widget === "menu-or-file" && (
        <FileChooser {...own} value={isListed ? undefined : value} />
      )}
    </div>
  );
}

export function Several({ field, value, onChange, link }: Control) {
  const chosen = asText(value)
    .split(/\s*,\s*/)
    .filter(Boolean);
  const toggle = (word: string, isOn: boolean) => {
    const words = isOn ? [...chosen, word] : chosen.filter((other) => other !== word);
    onChange(words.join(",") || undefined);
  };
  const labels = field.choices.filter((one) => chosen.includes(String(one.value)));
  return (
    <details class="several">
      <summary>{labels.map(({ label }) => label).join(", ") || say("field.none")}</summary>
      <div role="group" aria-labelledby={`${link.id}-label`}>
        {field.choices.map(({ value: word, label }) => (
          <label key={word} class="check">
            <input
              type="checkbox"
              checked={chosen.includes(String(word))}
              onChange={(event) => toggle(String(word), event.currentTarget.checked)}
            />
            {label}
          </label>
        ))}
      </div>
    </details>
  );
}
