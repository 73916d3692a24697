/** Makes a printout's files again from its records, and says whose sheets a key does not fit. */
import { ask, type Asking, RecordsNeeded, type ReplyTo } from "../engine/client";
import type { Files } from "../engine/messages";
import type {
  Calls,
  ChosenPrintout,
  PrintAgainArguments,
  PrintoutArguments,
  PrintoutSummary,
  WordedProblem,
} from "../protocol";
import { onlyFile, runJob, saveFile } from "../state/jobs";
import { namesByLabel } from "../state/pupils";
import { currentSheet } from "../state/screens";
import type { Sheet } from "../state/sheet";
import { filesOfPrintout, type Printout, printouts, printoutsOf } from "../state/storedPrintouts";
import { freeName } from "../state/values";
import { dateAndTime, lang, say } from "../words";
import { unfitting } from "./comparing";

const MOST_NAMED = 5;

export type PartOfPrintout = PrintAgainArguments["content"];

/** Returns a name for each sheet: from the printout, or from its open sheet, or nothing. */
function namesOf(printout: Printout): string[] {
  const sheet = currentSheet(printout.sheet);
  const known = sheet && namesByLabel(sheet);
  return printout.labels.map((label, index) => printout.names[index] || known?.get(label) || "");
}

/** Returns what a sheet is called: by its pupil, or by its number. */
export function whose(printout: Printout, index: number): string {
  return namesOf(printout)[index] || say("pages.copy", { number: index + 1 });
}

/** Returns what the engine is told of a printout that the teacher chose from the list. */
export function asChosen(printout: Printout): ChosenPrintout {
  return { title: printout.title, labels: printout.labels, names: namesOf(printout) };
}

/**
 * Makes a call about the teacher's files. A pupils' file holds no records, so for that the call is
 * made again with the printout that it is from. `origin` is the key of that printout.
 */
export async function askWithPrintouts<Name extends "open" | "printAgain">(
  name: Name,
  values: Calls[Name]["arguments"],
  files: Files,
  asking: Asking,
): Promise<{ reply: ReplyTo<Name>; origin?: string }> {
  const all = printouts.peek();
  try {
    return { reply: await ask(name, { ...values, ...candidates(all) }, files, asking) };
  } catch (error) {
    const needed = error instanceof RecordsNeeded && all.find(({ id }) => id === error.printoutId);
    if (!needed) throw error;
    const withRecords = { ...files, ...(await filesOfPrintout(needed)) };
    const reply = await ask(name, { ...values, ...candidates([needed]) }, withRecords, asking);
    return { reply, origin: needed.key };
  }
}

function candidates(among: Printout[]): PrintoutArguments {
  return { printouts: among.map(({ id, title, codes }) => ({ id, title, codes })) };
}

/** Several files come in one ZIP. */
export function downloadAgain(wanted: Printout[], part: PartOfPrintout): void {
  void runJob({ doing: say("out.making"), failed: say("out.failed") }, async (asking) => {
    const files: Files = {};
    const notices: WordedProblem[] = [];
    for (const printout of wanted) {
      const values: PrintAgainArguments = { chosen: asChosen(printout), content: part };
      const reply = await ask("printAgain", values, await filesOfPrintout(printout), asking);
      const { name, data } = onlyFile(reply.files);
      files[freeName(name, files)] = data;
      notices.push(...reply.notices);
    }
    saveFile({ files: (await ask("zip", {}, files, asking)).files, notices });
  });
}

export interface Mismatch {
  printouts: Printout[];
  /** Says whose sheets differ. */
  text: string;
}

/** Compares a sheet's last printout with these weeks of it. Returns null if its key fits them. */
export function mismatchOf(sheet: Sheet, weeks: PrintoutSummary[]): Mismatch | null {
  const found = unfitting(printoutsOf(sheet), weeks);
  const [first] = found;
  if (!first) return null;
  const { printout, places } = first;
  const [time, all] = [dateAndTime(printout.time), found.map((one) => one.printout)];
  const sentences = [];
  if (places.length === printout.codes.length) {
    sentences.push(say("printouts.all_differ", { time }));
  } else {
    const names = listed(places.map((place) => whoseWithCode(printout, place)));
    sentences.push(say("printouts.some_differ", { time, names }));
  }
  if (printout.number) {
    const numbers = listed(all.map(({ number }) => String(number)));
    sentences.push(say("printouts.in_series", { numbers }));
  }
  return { printouts: all, text: [...sentences, say("printouts.use_its_key")].join(" ") };
}

/** The paper shows a name that may not have been kept, so the code helps to find it. */
function whoseWithCode(printout: Printout, place: number): string {
  return namesOf(printout)[place] || `${whose(printout, place)} (${printout.codes[place] ?? ""})`;
}

function listed(items: string[]): string {
  const shown = items.slice(0, MOST_NAMED);
  const count = items.length - shown.length;
  if (count) shown.push(say("printouts.others", { count }));
  return new Intl.ListFormat(lang.value).format(shown);
}
