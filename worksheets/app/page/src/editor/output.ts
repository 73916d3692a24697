/** Makes the files, and says what the pupils' file gives away. */
import { ask, type Asking } from "../engine/client";
import type { Summary } from "../engine/protocol";
import { learnTags } from "../engine/tagging";
import { downloadAgain, mismatchOf } from "../printouts/again";
import { sheetValues } from "../state/dealing";
import { addressFor, onlyFile, runJob, save } from "../state/jobs";
import { type Note, note } from "../state/notes";
import { addPrintouts } from "../state/printouts";
import { withoutNames } from "../state/pupils";
import type { OpenSheet } from "../state/session";
import { filesOf, setting, type Work } from "../state/work";
import { say } from "../words";

export type Part = "sheet" | "key" | "hints" | "recipe" | "all";
export type Suffix = ".pdf" | ".docx";

export function whatItHolds(work: Work): string {
  const printsAnswers =
    setting(work, "key") === "append" || ["cards", "slides"].includes(setting(work, "layout"));
  const answers = say(printsAnswers ? "holds.printed_answers" : "holds.no_answers");
  return work.pupils.length && !work.isNameless ? `${answers} ${say("holds.names")}` : answers;
}

/** Makes the file. If the pupils' sheets are in it, they are added to the printouts. */
async function made(
  sheet: OpenSheet,
  wish: { part: Part; suffix: Suffix; week?: number },
  asking: Asking,
) {
  await learnTags(sheet.now.peek().pupils, asking);
  const work = sheet.now.peek();
  const values = sheetValues(wish.part === "recipe" ? withoutNames(work) : work);
  const reply = await ask("download", { ...wish, ...values }, filesOf(work), asking);
  if (reply.settled) sheet.settle(work, reply.settled);
  if (wish.part === "sheet" || wish.part === "all") await addPrintouts(work, reply.printed);
  return reply;
}

const titles = () => ({ doing: say("out.making"), failed: say("out.failed") });

/** If a key or hints do not fit the last printout, returns why, and a way to those that do. */
function warningFor(work: Work, part: Part, made: Summary[]): Omit<Note, "text"> {
  if (part !== "key" && part !== "hints") return {};
  const mismatch = mismatchOf(work, made);
  if (!mismatch) return {};
  const label = say(part === "key" ? "printouts.its_key" : "printouts.its_hints");
  const run = () => downloadAgain(mismatch.printouts, part);
  return { details: [mismatch.text], action: { label, run } };
}

export function download(sheet: OpenSheet, part: Part, suffix: Suffix = ".pdf"): void {
  void runJob(titles(), async (asking) => {
    const reply = await made(sheet, { part, suffix }, asking);
    const work = sheet.now.peek();
    const warning = warningFor(work, part, reply.printed);
    save(reply, part === "sheet" ? { details: [whatItHolds(work)] } : warning);
  });
}

/** The browser's own PDF viewer prints the very file, and at its true size. */
export function print(sheet: OpenSheet, part: Part, week: number): void {
  void runJob(titles(), async (asking) => {
    const { files, printed } = await made(sheet, { part, suffix: ".pdf", week }, asking);
    const address = addressFor(onlyFile(files));
    const warning = warningFor(sheet.now.peek(), part, printed);
    // After a long wait, a browser opens no tab without a new click.
    const opening = { label: say("out.open"), run: () => open(address) };
    note.value = open(address)
      ? { ...warning, text: say("out.opened") }
      : { ...warning, text: say("out.ready"), action: opening };
  });
}
