/** The fields for a teacher's own instructions and questions. Only what was changed is stored. */
import { useState } from "preact/hooks";
import { asText } from "../state/values";
import type { Value } from "../tables";
import { Button } from "../ui/Button";
import { say } from "../words";
import { ChipText } from "./ChipText";
import type { Control } from "./control";

/** Explains the chips, but makes room for a problem, which should stand close to the words. */
function ChipHint({ usualSentences, link }: Pick<Control, "usualSentences" | "link">) {
  if (link["aria-invalid"] || !usualSentences.some(({ values }) => values.length)) return null;
  return <p class="hint">{say("field.chips")}</p>;
}

export function Instructions({ value, onChange, usualSentences, link }: Control) {
  // The usual words can stand in the field without being part of the sheet.
  const [showsUsual, setShowsUsual] = useState(false);
  const { pattern, values } = usualSentences[0] ?? { pattern: "", values: [] };
  const isUsual = value === undefined;
  const text = isUsual && showsUsual ? pattern : asText(value);
  const type = (words: string) => {
    setShowsUsual(true);
    onChange(words === pattern ? undefined : words);
  };
  const startFromUsual = () => {
    setShowsUsual(true);
    document.getElementById(link.id)?.focus();
  };
  const goBack = () => {
    setShowsUsual(false);
    onChange(undefined);
    document.getElementById(link.id)?.focus();
  };
  return (
    <div class="stack">
      <ChipText
        text={text}
        values={text || !isUsual ? values : []}
        link={{ ...link, "aria-labelledby": `${link.id}-label` }}
        whileEmpty={isUsual ? (usualSentences[0]?.text ?? "") : say("field.no_instructions")}
        onChange={type}
      />
      {text && <ChipHint usualSentences={usualSentences} link={link} />}
      {isUsual && pattern && !showsUsual && (
        <Button look="quiet" onClick={startFromUsual}>
          {say("field.start_from_usual")}
        </Button>
      )}
      {!isUsual && (
        <Button look="quiet" onClick={goBack}>
          {say("field.usual_instructions")}
        </Button>
      )}
    </div>
  );
}

/** Edits the list of questions. There, `true` is a usual question, and an empty text drops one. */
export function Questions({ value, onChange, usualSentences, link }: Control) {
  const given = Array.isArray(value) ? value : [value].filter((single) => single !== undefined);
  const length = Math.max(given.length, usualSentences.length);
  const questions = Array.from({ length }, (_, index): Value => given[index] ?? true);
  const type = (index: number, words: string) => {
    const next = [...questions];
    next[index] = words === usualSentences[index]?.pattern ? true : words;
    while (next.at(-1) === true) next.pop();
    onChange(next.length ? next : undefined);
  };
  return (
    <div class="stack" role="group" aria-labelledby={`${link.id}-label`}>
      {questions.map((question, index) => (
        <ChipText
          key={index}
          text={question === true ? (usualSentences[index]?.pattern ?? "") : asText(question)}
          values={usualSentences[index]?.values ?? []}
          link={{
            "aria-label": say("field.question", { number: index + 1 }),
            "aria-describedby": link["aria-describedby"],
          }}
          whileEmpty={say("field.left_out")}
          onChange={(words) => type(index, words)}
        />
      ))}
      <ChipHint usualSentences={usualSentences} link={link} />
      {given.length > 0 && (
        <Button look="quiet" onClick={() => onChange(undefined)}>
          {say("field.usual_questions")}
        </Button>
      )}
    </div>
  );
}
