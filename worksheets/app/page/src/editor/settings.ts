/** Where each setting of the whole sheet stands, and how it is changed. */
import type { Field } from "../catalogue";
import type { Problem } from "../engine/protocol";
import type { Binding } from "../fields/Form";
import { sheetLanguage, usualSettings, withFile, withSettings } from "../state/work";
import type { Editing, Panel } from "./editing";

export const OF_THE_CLASS = ["copies", "groups"];
/** This has its place among the downloads. */
export const OF_THE_FILES = ["figures"];

export function panelOf({ task, option }: Problem): Panel | null {
  if (task) return "tasks";
  if (!option) return null;
  return [...OF_THE_CLASS, "roster"].includes(option) ? "class" : "sheet";
}

export function isTyped({ widget }: Field): boolean {
  return [
    "text",
    "long-text",
    "squares",
    "integer",
    "menu-or-text",
    "menu-or-scale",
    "questions",
  ].includes(widget);
}

export function sheetBinding(editing: Editing): Binding {
  const { work, sheet } = editing;
  const usual = usualSettings(work);
  return {
    values: work.recipe,
    lang: sheetLanguage(work),
    problems: editing.sheetProblems.value,
    files: work.files,
    usual: { ...usual, seed: String(usual.seed) },
    onChange: (field, value) => {
      const marks = field.name === "test" && !value ? { grades: undefined } : {};
      const topic = isTyped(field) ? field.name : "";
      sheet.change((now) => withSettings(now, { [field.name]: value, ...marks }), topic);
    },
    onFile: (field, file) =>
      sheet.change((now) => {
        const [next, name] = withFile(now, file);
        return withSettings(next, { [field.name]: name });
      }),
  };
}
