/** Makes the files, and says what the pupils' file gives away. */
import { ask, type Asking } from "../engine/client";
import { learnTags } from "../engine/tagging";
import { downloadAgain, mismatchOf } from "../printouts/printingAgain";
import type { DownloadArguments, PrintoutSummary } from "../protocol";
import { sheetArguments } from "../state/dealingNotes";
import { addressFor, onlyFile, runJob, saveFile } from "../state/jobs";
import type { OpenSheet } from "../state/openSheet";
import { withoutNames } from "../state/pupils";
import { filesOf, setting, type Sheet } from "../state/sheet";
import { addPrintouts } from "../state/storedPrintouts";
import { toast, type ToastMessage } from "../state/toast";
import { say } from "../words";

export type Part = DownloadArguments["content"];
export type Suffix = DownloadArguments["suffix"];

export function whatItHolds(sheet: Sheet): string {
  const printsAnswers =
    setting(sheet, "key") === "append" || ["cards", "slides"].includes(setting(sheet, "layout"));
  const answers = say(printsAnswers ? "holds.printed_answers" : "holds.no_answers");
  return sheet.pupils.length && !sheet.isNameless ? `${answers} ${say("holds.names")}` : answers;
}

/** Makes the file. If the pupils' sheets are in it, they are added to the printouts. */
async function made(
  openSheet: OpenSheet,
  wish: { content: Part; suffix: Suffix; week?: number },
  asking: Asking,
) {
  await learnTags(openSheet.now.peek().pupils, asking);
  const sheet = openSheet.now.peek();
  const values = sheetArguments(wish.content === "recipe" ? withoutNames(sheet) : sheet);
  const reply = await ask("download", { ...wish, ...values }, filesOf(sheet), asking);
  if (reply.dealingNotes) openSheet.addDealingNotes(sheet, reply.dealingNotes);
  if (wish.content === "sheet" || wish.content === "all") await addPrintouts(sheet, reply.printed);
  return reply;
}

const titles = () => ({ doing: say("out.making"), failed: say("out.failed") });

/** If a key or hints do not fit the last printout, returns why, and a way to those that do. */
function warningFor(sheet: Sheet, part: Part, made: PrintoutSummary[]): Omit<ToastMessage, "text"> {
  if (part !== "key" && part !== "hints") return {};
  const mismatch = mismatchOf(sheet, made);
  if (!mismatch) return {};
  const label = say(part === "key" ? "printouts.its_key" : "printouts.its_hints");
  const run = () => downloadAgain(mismatch.printouts, part);
  return { details: [mismatch.text], action: { label, run } };
}

export function download(openSheet: OpenSheet, part: Part, suffix: Suffix = ".pdf"): void {
  void runJob(titles(), async (asking) => {
    const reply = await made(openSheet, { content: part, suffix }, asking);
    const sheet = openSheet.now.peek();
    const warning = warningFor(sheet, part, reply.printed);
    saveFile(reply, part === "sheet" ? { details: [whatItHolds(sheet)] } : warning);
  });
}

/** The browser's own PDF viewer prints the very file, and at its true size. */
export function print(openSheet: OpenSheet, part: Part, week: number): void {
  void runJob(titles(), async (asking) => {
    const { files, printed } = await made(
      openSheet,
      { content: part, suffix: ".pdf", week },
      asking,
    );
    const address = addressFor(onlyFile(files));
    const warning = warningFor(openSheet.now.peek(), part, printed);
    // After a long wait, a browser opens no tab without a new click.
    const opening = { label: say("out.open"), run: () => open(address) };
    toast.value = open(address)
      ? { ...warning, text: say("out.opened") }
      : { ...warning, text: say("out.ready"), action: opening };
  });
}
