/** Makes the files, and says what the pupils' file gives away. */
import { ask, type Asking } from "../engine/client";
import { isOn } from "../fields/Form";
import { addressFor, onlyFile, runJob, save } from "../state/jobs";
import { note } from "../state/notes";
import { filesOf, setting, type Work } from "../state/work";
import { say } from "../words";

export type Part = "sheet" | "key" | "hints" | "recipe" | "all";
export type Suffix = ".pdf" | ".docx";

export function whatItHolds(work: Work, suffix: Suffix = ".pdf"): string[] {
  const printsAnswers =
    setting(work, "key") === "append" || ["cards", "slides"].includes(setting(work, "layout"));
  const hidesAnswers =
    suffix === ".pdf" && !isOn(work.recipe.no_records) && !isOn(work.recipe.test);
  const answers = printsAnswers
    ? say("holds.printed_answers")
    : hidesAnswers
      ? say("holds.hidden_answers")
      : say("holds.no_answers");
  return [answers, work.pupils.length ? say("holds.names") : say("holds.no_names")];
}

function made(work: Work, wish: { part: Part; suffix: Suffix; week?: number }, asking: Asking) {
  return ask(
    "download",
    { ...wish, recipe: work.recipe, pupils: work.pupils },
    filesOf(work),
    asking,
  );
}

const titles = () => ({ doing: say("out.making"), failed: say("out.failed") });

export function download(work: Work, part: Part, suffix: Suffix = ".pdf"): void {
  void runJob(titles(), async (asking) => {
    const remarks = part === "sheet" ? [whatItHolds(work, suffix).join(" ")] : [];
    save(await made(work, { part, suffix }, asking), remarks);
  });
}

/** The browser's own PDF viewer prints the very file, and at its true size. */
export function print(work: Work, part: Part, week: number): void {
  void runJob(titles(), async (asking) => {
    const { files } = await made(work, { part, suffix: ".pdf", week }, asking);
    const address = addressFor(onlyFile(files));
    // After a long wait, a browser opens no tab without a new click.
    note.value = open(address)
      ? { text: say("out.opened") }
      : { text: say("out.ready"), action: { label: say("out.open"), run: () => open(address) } };
  });
}
