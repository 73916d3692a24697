/** Where each setting of the whole sheet stands, and how it is changed. */
import type { Binding } from "../fields/Form";
import type { FormField, WordedProblem } from "../protocol";
import { sheetLanguage, usualSettings, withFile, withSettings } from "../state/sheet";
import type { Editing, Panel } from "./editing";

export const OF_THE_CLASS = ["copies", "groups"];
/** This has its place among the downloads. */
export const OF_THE_FILES = ["figures"];

export function panelOf({ task, option }: WordedProblem): Panel | null {
  if (task) return "tasks";
  if (!option) return null;
  return [...OF_THE_CLASS, "roster"].includes(option) ? "class" : "sheet";
}

export function isTyped({ widget }: FormField): boolean {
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
  const { sheet, openSheet } = editing;
  const usual = usualSettings(sheet);
  return {
    values: sheet.recipe,
    lang: sheetLanguage(sheet),
    problems: editing.sheetProblems.value,
    files: sheet.files,
    usual: { ...usual, seed: String(usual.seed) },
    onChange: (field, value) => {
      const marks = field.name === "test" && !value ? { grades: undefined } : {};
      const topic = isTyped(field) ? field.name : "";
      openSheet.change((now) => withSettings(now, { [field.name]: value, ...marks }), topic);
    },
    onFile: (field, file) =>
      openSheet.change((now) => {
        const [next, name] = withFile(now, file);
        return withSettings(next, { [field.name]: name });
      }),
  };
}
