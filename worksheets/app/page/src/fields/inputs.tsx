/** The fields that are typed into. */
import { Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { asText, isTable } from "../state/values";
import { Button } from "../ui/Button";
import { say } from "../words";
import type { Control } from "./control";

const SHORT_TEXT = 70;

export function TextInput({ field, value, onChange, usual, link }: Control) {
  return (
    <input
      {...link}
      type="text"
      autocomplete="off"
      spellcheck={field.widget !== "squares"}
      value={asText(value)}
      placeholder={asText(usual ?? field.default)}
      onInput={(event) => onChange(event.currentTarget.value || undefined)}
    />
  );
}

export function LongText({ field, value, onChange, usual, link }: Control) {
  const text = asText(value);
  return (
    <div class="stack">
      <textarea
        {...link}
        class={field.example && "code"}
        rows={text.length > SHORT_TEXT || text.includes("\n") || usual ? 5 : 2}
        value={text}
        placeholder={asText(usual)}
        onInput={(event) => onChange(event.currentTarget.value || undefined)}
      />
      {usual && !text && (
        <Button look="quiet" onClick={() => onChange(usual)}>
          {say("field.start_from_usual")}
        </Button>
      )}
    </div>
  );
}

/** Marks with their least percentage, typed one on each line. */
export function Scale({ value, onChange, link }: Control) {
  const lines = Object.entries(isTable(value) ? value : {}).map(
    ([mark, least]) => `${mark} = ${asText(least)}`,
  );
  // A table would put marks that are numbers in its own order.
  const [draft, setDraft] = useState({ text: "", value: "" });
  const type = (text: string) => {
    const rows = text
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => line.split(/[=:]/));
    const table = Object.fromEntries(
      rows.map(([mark = "", least = ""]) => [mark.trim(), least.replace("%", "").trim()]),
    );
    setDraft({ text, value: JSON.stringify(table) });
    onChange(rows.length ? table : undefined);
  };
  return (
    <>
      <textarea
        {...link}
        rows={6}
        placeholder={"A = 90\nB = 75\nC = 0"}
        value={draft.value === JSON.stringify(value) ? draft.text : lines.join("\n")}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class="hint">{say("field.scale")}</p>
    </>
  );
}

/** It takes any text, so that the core can say what is wrong with it. */
export function Integer({ field, value, onChange, usual, link }: Control) {
  const [least, most] = field.bounds ?? [0, Infinity];
  const shown = asText(usual ?? field.default);
  const step = (by: number) => {
    const now = Number(asText(value) || shown || least - by);
    onChange(Math.max(least, Math.min(most, Number.isInteger(now) ? now + by : least)));
  };
  const type = (text: string) =>
    onChange(/^\d{1,15}$/.test(text) ? Number(text) : text || undefined);
  return (
    <div class="stepper">
      <Button
        icon={Minus}
        label={say("field.less", { label: field.label })}
        onClick={() => step(-1)}
      />
      <input
        {...link}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        class={usual === undefined ? undefined : "has-usual"}
        value={asText(value)}
        placeholder={shown}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <Button
        icon={Plus}
        label={say("field.more", { label: field.label })}
        onClick={() => step(1)}
      />
    </div>
  );
}

/** An emptied text leaves its question out, so the field itself stays. */
export function Questions({ value, onChange, usual, link }: Control) {
  const given = (Array.isArray(value) ? value : value === undefined ? [] : [value]).map(asText);
  const [own] = useState(() => (Array.isArray(usual) ? usual : []));
  const asked = given.length || !Array.isArray(usual) ? own : usual;
  const texts = [...given, ...asked.slice(given.length)];
  return (
    <div class="stack" role="group" aria-labelledby={`${link.id}-label`}>
      {texts.map((text, index) => (
        <textarea
          key={index}
          rows={2}
          aria-label={say("field.question", { number: index + 1 })}
          value={text}
          placeholder={say("field.left_out")}
          onInput={({ currentTarget }) => {
            const upTo = texts.slice(0, Math.max(given.length, index + 1));
            onChange(upTo.map((old, at) => (at === index ? currentTarget.value : old)));
          }}
        />
      ))}
      {given.length > 0 && (
        <Button look="quiet" onClick={() => onChange(undefined)}>
          {say("field.usual_questions")}
        </Button>
      )}
    </div>
  );
}
