import { fieldsExcept, fieldsNamed, problemsWithoutField } from "../fields/binding";
import { FoldedForm, Form } from "../fields/Form";
import type { FormField, WordedProblem } from "../protocol";
import { setting, type Sheet, withSettings } from "../state/sheet";
import { Button } from "../ui/Button";
import { Notices, Problems } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import {
  AMONG_DOWNLOADS,
  IN_CLASS_PANEL,
  panelOf,
  sheetBinding,
  unusedTestFields,
} from "./sheetSettings";

const HEADING = ["title", "subtitle", "logo"];
const LOOK = ["lang", "paper", "wording", "theme", "layout", "rules"];
const USE = ["test", "grades", "notes", "series"];
const CHECKS = ["rings", "secret_word", "secret_words"];

/** Returns the fields that make sense for the sheet as it stands. */
function sheetFields(sheet: Sheet): FormField[] {
  const { sheet: settings, forAllTasks, exercises } = language.value;
  const usedExercises = exercises.filter(({ name }) =>
    sheet.recipe.task.some((task) => task.exercise === name),
  );
  const usedOptions = usedExercises.flatMap(({ fields }) => fields.map(({ name }) => name));
  const shared = forAllTasks.filter(({ name }) => usedOptions.includes(name));
  const hidden = [...IN_CLASS_PANEL, ...AMONG_DOWNLOADS, ...unusedTestFields(sheet)];
  if (!sheet.recipe.reroll) hidden.push("reroll");
  const layout = setting(sheet, "layout");
  return fieldsExcept([...shared, ...settings], hidden).map((field) => ({
    ...field,
    hint: hintInLayout(field, layout),
  }));
}

/** Returns the field's hint. Some layouts change what a field is for. */
function hintInLayout({ name, hint }: FormField, layout: string): string {
  if (name === "title" && layout === "cards") return say("sheet.title_of_cards");
  if (name === "paper" && layout === "slides") return say("sheet.paper_of_slides");
  if (name === "layout" && layout === "half") return say("sheet.cutting_halves");
  if (name === "layout" && layout === "cards") return say("sheet.printing_cards");
  if (name === "layout" && layout === "booklet") return say("sheet.printing_a_booklet");
  return hint;
}

export function SheetPanel({ editing }: { editing: Editing }) {
  const { sheet, openSheet } = editing;
  const binding = sheetBinding(editing);
  const fields = sheetFields(sheet);
  const fieldless = problemsWithoutField(binding.problems, fields).filter(
    (problem) => panelOf(problem) === "sheet",
  );
  // Above the pages, this notice may be scrolled out of sight while the logo is chosen.
  const notices = editing.preview.result.value?.notices ?? [];
  const aboutLogo = notices.filter(({ code }) => code === "logo-white");
  const section = (title: string, names: string[], below: WordedProblem[] = []) => (
    <section>
      <h2>{title}</h2>
      <div class="stack">
        <Form fields={fieldsNamed(fields, names)} binding={binding} />
        {below.length > 0 && <Notices of={below} />}
      </div>
    </section>
  );
  return (
    <div class="sections">
      {fieldless.map(({ text, option, label }) => {
        const name = option?.split(".")[0] ?? "";
        const drop = () => openSheet.change((now) => withSettings(now, { [name]: undefined }));
        return (
          <Problems key={text} of={[{ text }]}>
            {name in sheet.recipe && (
              <Button onClick={drop}>{say("field.drop", { name: label ?? name })}</Button>
            )}
          </Problems>
        );
      })}
      {section(say("sheet.heading"), HEADING, aboutLogo)}
      {section(say("sheet.look"), LOOK)}
      {section(say("sheet.use"), USE)}
      {section(say("sheet.checks"), CHECKS)}
      <FoldedForm
        title={say("sheet.more")}
        fields={fieldsExcept(fields, [...HEADING, ...LOOK, ...USE, ...CHECKS])}
        binding={binding}
      />
    </div>
  );
}
