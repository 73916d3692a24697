import { fieldsExcept, fieldsNamed, FoldedForm, Form, isAbout, isOn } from "../fields/Form";
import { setting, withSettings } from "../state/sheet";
import { Button } from "../ui/Button";
import { Problems } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { OF_THE_CLASS, OF_THE_FILES, panelOf, sheetBinding } from "./sheetSettings";

const HEADING = ["title", "subtitle", "logo"];
const LOOK = ["lang", "paper", "theme", "layout"];
const USE = ["test", "grades", "notes", "series"];

export function SheetPanel({ editing }: { editing: Editing }) {
  const { sheet, openSheet } = editing;
  const binding = sheetBinding(editing);
  const { sheet: declared, forAllTasks, exercises } = language.value;
  const used = exercises.filter(({ name }) =>
    sheet.recipe.task.some((task) => task.exercise === name),
  );
  const shared = forAllTasks.filter(({ name }) =>
    used.some(({ fields }) => fieldsNamed(fields, [name]).length),
  );
  const hidden = [...OF_THE_CLASS, ...OF_THE_FILES];
  if (!sheet.recipe.reroll) hidden.push("reroll");
  if (!isOn(sheet.recipe.test) && !sheet.recipe.grades) hidden.push("grades");
  const isTurned = ["cards", "booklet"].includes(setting(sheet, "layout"));
  const fields = fieldsExcept([...shared, ...declared], hidden).map((field) =>
    field.name === "layout" && !isTurned ? { ...field, hint: "" } : field,
  );
  const strays = binding.problems.filter(
    (problem) => panelOf(problem) === "sheet" && !fields.some((field) => isAbout(problem, field)),
  );
  const section = (title: string, names: string[]) => (
    <section>
      <h2>{title}</h2>
      <Form fields={fieldsNamed(fields, names)} binding={binding} />
    </section>
  );
  return (
    <div class="sections">
      {strays.map(({ text, option }) => {
        const name = option?.split(".")[0] ?? "";
        const drop = () => openSheet.change((now) => withSettings(now, { [name]: undefined }));
        return (
          <Problems key={text} of={[{ text }]}>
            {name in sheet.recipe && <Button onClick={drop}>{say("field.drop", { name })}</Button>}
          </Problems>
        );
      })}
      {section(say("sheet.heading"), HEADING)}
      {section(say("sheet.look"), LOOK)}
      {section(say("sheet.use"), USE)}
      <FoldedForm
        title={say("sheet.more")}
        fields={fieldsExcept(fields, [...HEADING, ...LOOK, ...USE])}
        binding={binding}
      />
    </div>
  );
}
