/** The fields for a teacher's own instructions and questions. Only what was changed is stored. */
import { useState } from "preact/hooks";
import type { Value } from "../catalogue";
import { asText } from "../state/values";
import { Button } from "../ui/Button";
import { say } from "../words";
import { ChipText } from "./ChipText";
import type { Control } from "./control";

/** It makes room for a refusal, which then stands close to the words that it is about. */
function ChipHint({ wordings, link }: Pick<Control, "wordings" | "link">) {
  if (link["aria-invalid"] || !wordings.some(({ values }) => values.length)) return null;
  return <p class="hint">{say("field.chips")}</p>;
}

export function Instructions({ value, onChange, wordings, link }: Control) {
  // The usual words can stand in the field without being part of the sheet.
  const [showsUsual, setShowsUsual] = useState(false);
  const { pattern, values } = wordings[0] ?? { pattern: "", values: [] };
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
        whileEmpty={isUsual ? (wordings[0]?.text ?? "") : say("field.no_instructions")}
        onChange={type}
      />
      {text && <ChipHint wordings={wordings} link={link} />}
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

/** In the list, `true` stands for a usual question, and an empty text leaves one out. */
export function Questions({ value, onChange, wordings, link }: Control) {
  const given = value === undefined ? [] : Array.isArray(value) ? value : [value];
  const length = Math.max(given.length, wordings.length);
  const questions = Array.from({ length }, (_, index): Value => given[index] ?? true);
  const type = (index: number, words: string) => {
    const next = [...questions];
    next[index] = words === wordings[index]?.pattern ? true : words;
    while (next.at(-1) === true) next.pop();
    onChange(next.length ? next : undefined);
  };
  return (
    <div class="stack" role="group" aria-labelledby={`${link.id}-label`}>
      {questions.map((question, index) => (
        <ChipText
          key={index}
          text={question === true ? (wordings[index]?.pattern ?? "") : asText(question)}
          values={wordings[index]?.values ?? []}
          link={{
            "aria-label": say("field.question", { number: index + 1 }),
            "aria-describedby": link["aria-describedby"],
          }}
          whileEmpty={say("field.left_out")}
          onChange={(words) => type(index, words)}
        />
      ))}
      <ChipHint wordings={wordings} link={link} />
      {given.length > 0 && (
        <Button look="quiet" onClick={() => onChange(undefined)}>
          {say("field.usual_questions")}
        </Button>
      )}
    </div>
  );
}
