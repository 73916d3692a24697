/** The fields that are chosen from. */
import { useState } from "preact/hooks";
import type { MenuItem, RuledOut } from "../protocol";
import { asList, asText, pictureFilesIn } from "../state/values";
import { say } from "../words";
import type { Control } from "./control";
import { FileChooser, PictureList } from "./files";
import { Scale, TextInput } from "./inputs";

/** The value of the menu's entry "your own", which no option can have. */
const OWN = "\0own";

function reasonsOf(ruledOut: RuledOut[]): string[] {
  return [...new Set(ruledOut.map(({ reason }) => reason))];
}

/** Returns the choices that are ruled out for this reason. Without one, returns the open ones. */
function choicesWith(reason: string | undefined, choices: MenuItem[], ruledOut: RuledOut[]) {
  const reasonFor = (choice: MenuItem) =>
    ruledOut.find(({ value }) => value === choice.value)?.reason;
  return choices.filter((choice) => reasonFor(choice) === reason);
}

/** Lists the choices. Those that would fail come last, under their reasons. */
function Choices({ choices, ruledOut }: { choices: MenuItem[]; ruledOut: RuledOut[] }) {
  const entriesWith = (reason: string | undefined) =>
    choicesWith(reason, choices, ruledOut).map(({ value, label }) => (
      <option key={value} value={value} disabled={reason !== undefined}>
        {label}
      </option>
    ));
  return (
    <>
      {entriesWith(undefined)}
      {reasonsOf(ruledOut).map((reason) => (
        <optgroup key={reason} label={reason}>
          {entriesWith(reason)}
        </optgroup>
      ))}
    </>
  );
}

/** Shows a menu. A value that is not on it, as from a recipe, shows as "your own". */
export function Menu(control: Control) {
  const { field, value, onChange, usual, isImplied, ruledOut, link } = control;
  const [wantsOwn, setWantsOwn] = useState(false);
  const fallback = asText(usual ?? field.default);
  // A value that follows from others has its own entry, by which one can come back to it.
  const hasAutomatic = !fallback || (isImplied && field.default === null);
  const text = asText(value) || (hasAutomatic ? "" : fallback);
  const implied = asText(value)
    ? undefined
    : field.choices.find((one) => String(one.value) === usual);
  const automatic = implied
    ? say("field.automatic_value", { value: implied.label })
    : (field.unset ?? say("field.automatic"));
  const choices = field.choices.filter(({ label }) => label !== field.unset);
  const isShown = (choice: { value: string | number }) =>
    String(choice.value).toLowerCase() === text.toLowerCase();
  const isListed = !text || field.choices.some(isShown);
  const takesOwn = field.widget !== "menu";
  const isOwn = wantsOwn || !isListed;
  const isTyped = field.widget === "menu-or-text" && !pictureFilesIn(value).length;
  const choose = (chosen: string) => {
    setWantsOwn(chosen === OWN && takesOwn);
    if (chosen !== OWN) onChange(choices.find((choice) => String(choice.value) === chosen)?.value);
  };
  const keepOpen: typeof onChange = (next) => {
    setWantsOwn(true);
    onChange(next);
  };
  const ownControl = {
    ...control,
    onChange: keepOpen,
    link: { ...link, id: `${link.id}-own`, "aria-label": field.label },
  };
  return (
    <div class="stack">
      <select
        {...link}
        value={isOwn ? OWN : String(choices.find(isShown)?.value ?? "")}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {hasAutomatic && <option value="">{automatic}</option>}
        <Choices choices={choices} ruledOut={ruledOut} />
        {(takesOwn || isOwn) && <option value={OWN}>{takesOwn ? say("field.own") : text}</option>}
      </select>
      {isOwn && isTyped && <TextInput {...ownControl} usual="" />}
      {isOwn && field.box && <PictureList {...ownControl} />}
      {isOwn && field.widget === "menu-or-scale" && <Scale {...ownControl} />}
      {isOwn && field.widget === "menu-or-file" && (
        <FileChooser {...ownControl} value={isListed ? undefined : value} />
      )}
    </div>
  );
}

/** Shows a folded list of boxes to tick. */
export function Several({ field, value, onChange, ruledOut, link }: Control) {
  const chosen = asList(value);
  const toggle = (word: string, isOn: boolean) => {
    const words = isOn ? [...chosen, word] : chosen.filter((other) => other !== word);
    onChange(words.join(",") || undefined);
  };
  const labels = field.choices.filter((choice) => chosen.includes(String(choice.value)));
  const boxesWith = (reason: string | undefined) =>
    choicesWith(reason, field.choices, ruledOut).map(({ value: word, label }) => (
      <label key={word} class="check">
        <input
          type="checkbox"
          checked={chosen.includes(String(word))}
          disabled={reason !== undefined}
          onChange={(event) => toggle(String(word), event.currentTarget.checked)}
        />
        {label}
      </label>
    ));
  return (
    <details class="several">
      <summary>{labels.map(({ label }) => label).join(", ") || say("field.none")}</summary>
      <div role="group" aria-labelledby={`${link.id}-label`}>
        {boxesWith(undefined)}
        {reasonsOf(ruledOut).map((reason) => (
          <div key={reason} class="ruled-out">
            <p class="label">{reason}</p>
            {boxesWith(reason)}
          </div>
        ))}
      </div>
    </details>
  );
}
