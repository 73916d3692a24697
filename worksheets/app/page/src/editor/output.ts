/** Makes the files, and says what the pupils' file gives away. */
import { ask, type Asking } from "../engine/client";
import { isOn } from "../fields/Form";
import { hasSamePuzzles } from "../state/comparing";
import { addressFor, onlyFile, runJob, save } from "../state/jobs";
import { note } from "../state/notes";
import type { OpenSheet } from "../state/session";
import { filesOf, recipeOf, setting, type Work } from "../state/work";
import { dateAndTime, say } from "../words";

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
  return work.pupils.length && !work.isNameless ? [answers, say("holds.names")] : [answers];
}

function made(work: Work, wish: { part: Part; suffix: Suffix; week?: number }, asking: Asking) {
  return ask(
    "download",
    { ...wish, recipe: recipeOf(work), pupils: work.pupils },
    filesOf(work),
    asking,
  );
}

const titles = () => ({ doing: say("out.making"), failed: say("out.failed") });

function noteHandedOut(sheet: OpenSheet, work: Work, part: Part): void {
  if (part === "sheet" || part === "all") sheet.handedOut.value = { work, time: Date.now() };
}

/** Says so if the sheet that was last downloaded has other puzzles. */
export function changedSince(sheet: OpenSheet): string[] {
  const last = sheet.handedOut.value;
  if (!last || hasSamePuzzles(last.work, sheet.now.value)) return [];
  return [say("out.changed", { time: dateAndTime(last.time) })];
}

export function download(
  sheet: OpenSheet,
  part: Part,
  suffix: Suffix = ".pdf",
  work = sheet.now.value,
): void {
  void runJob(titles(), async (asking) => {
    const reply = await made(work, { part, suffix }, asking);
    noteHandedOut(sheet, work, part);
    const remarks = { sheet: [whatItHolds(work, suffix).join(" ")], key: changedSince(sheet) };
    save(reply, part === "sheet" || part === "key" ? remarks[part] : []);
  });
}

/** The browser's own PDF viewer prints the very file, and at its true size. */
export function print(sheet: OpenSheet, part: Part, week: number): void {
  const work = sheet.now.value;
  void runJob(titles(), async (asking) => {
    const { files } = await made(work, { part, suffix: ".pdf", week }, asking);
    const address = addressFor(onlyFile(files));
    noteHandedOut(sheet, work, part);
    // After a long wait, a browser opens no tab without a new click.
    note.value = open(address)
      ? { text: say("out.opened") }
      : { text: say("out.ready"), action: { label: say("out.open"), run: () => open(address) } };
  });
}
