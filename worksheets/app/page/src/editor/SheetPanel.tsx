import { except, FoldedForm, Form, isAbout, isOn, named } from "../fields/Form";
import { setting, withSettings } from "../state/work";
import { Button } from "../ui/Button";
import { Problems } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { OF_THE_CLASS, OF_THE_FILES, panelOf, sheetBinding } from "./settings";

const HEADING = ["title", "subtitle", "logo"];
const LOOK = ["lang", "paper", "theme", "layout"];
const USE = ["test", "grades", "notes", "series"];

export function SheetPanel({ editing }: { editing: Editing }) {
  const { work, sheet } = editing;
  const binding = sheetBinding(editing);
  const { sheet: declared, forAllTasks, exercises } = language.value;
  const used = exercises.filter(({ name }) =>
    work.recipe.task.some((task) => task.exercise === name),
  );
  const shared = forAllTasks.filter(({ name }) =>
    used.some(({ fields }) => named(fields, [name]).length),
  );
  const hidden = [...OF_THE_CLASS, ...OF_THE_FILES];
  if (!work.recipe.reroll) hidden.push("reroll");
  if (!isOn(work.recipe.test) && !work.recipe.grades) hidden.push("grades");
  const isTurned = ["cards", "booklet"].includes(setting(work, "layout"));
  const fields = except([...shared, ...declared], hidden).map((field) =>
    field.name === "layout" && !isTurned ? { ...field, hint: "" } : field,
  );
  const strays = binding.problems.filter(
    (problem) => panelOf(problem) === "sheet" && !fields.some((field) => isAbout(problem, field)),
  );
  const section = (title: string, names: string[]) => (
    <section>
      <h2>{title}</h2>
      <Form fields={named(fields, names)} binding={binding} />
    </section>
  );
  return (
    <div class="sections">
      {strays.map(({ text, option }) => {
        const name = option?.split(".")[0] ?? "";
        const drop = () => sheet.change((now) => withSettings(now, { [name]: undefined }));
        return (
          <Problems key={text} of={[{ text }]}>
            {name in work.recipe && <Button onClick={drop}>{say("field.drop", { name })}</Button>}
          </Problems>
        );
      })}
      {section(say("sheet.heading"), HEADING)}
      {section(say("sheet.look"), LOOK)}
      {section(say("sheet.use"), USE)}
      <FoldedForm
        title={say("sheet.more")}
        fields={except(fields, [...HEADING, ...LOOK, ...USE])}
        binding={binding}
      />
    </div>
  );
}
