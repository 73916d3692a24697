/** Makes a printout's files again from its records, and says whose sheets a key does not fit. */
import { ask, type Asking } from "../engine/client";
import type { Files, Problem, Summary } from "../engine/protocol";
import { unfitting } from "../state/comparing";
import { onlyFile, runJob, save } from "../state/jobs";
import { filesOfPrintout, type Printout, printouts, printoutsOf } from "../state/printouts";
import { namesByLabel } from "../state/pupils";
import { openWork } from "../state/session";
import { freeName } from "../state/values";
import type { Work } from "../state/work";
import { dateAndTime, lang, say } from "../words";

const MOST_NAMED = 5;

export type PartOfPrintout = "sheet" | "key" | "hints";

/** Returns a name for each sheet: from the printout, or from its open sheet, or nothing. */
function namesOf(printout: Printout): string[] {
  const work = openWork(printout.sheet);
  const known = work && namesByLabel(work);
  return printout.labels.map((label, index) => printout.names[index] || known?.get(label) || "");
}

/** Returns what a sheet is called: by its pupil, or by its number. */
export function whose(printout: Printout, index: number): string {
  return namesOf(printout)[index] || say("pages.copy", { number: index + 1 });
}

/** Returns the values that ask the engine about a printout from the list. */
export function printoutValues(printout: Printout) {
  return { title: printout.title, labels: printout.labels, names: namesOf(printout) };
}

/** Asks about the teacher's files. For a pupils' file, the engine needs its printout as well. */
export async function askWithPrintouts<Name extends "open" | "printAgain">(
  name: Name,
  values: object,
  files: Files,
  asking: Asking,
) {
  const known = printouts.peek().map(({ id, title, codes }) => ({ id, title, codes }));
  const first = await ask(name, { ...values, printouts: known }, files, asking);
  const needed = printouts.peek().find(({ id }) => id === first.needs);
  if (!needed) return { ...first, origin: undefined };
  const only = known.filter(({ id }) => id === needed.id);
  const all = { ...files, ...(await filesOfPrintout(needed)) };
  return { ...(await ask(name, { ...values, printouts: only }, all, asking)), origin: needed.key };
}

/** Several files come in one ZIP. */
export function downloadAgain(wanted: Printout[], part: PartOfPrintout): void {
  void runJob({ doing: say("out.making"), failed: say("out.failed") }, async (asking) => {
    const files: Files = {};
    const notices: Problem[] = [];
    for (const printout of wanted) {
      const values = { ...printoutValues(printout), part };
      const reply = await ask("printAgain", values, await filesOfPrintout(printout), asking);
      const { name, data } = onlyFile(reply.files);
      files[freeName(name, files)] = data;
      notices.push(...reply.notices);
    }
    save({ files: (await ask("zip", {}, files, asking)).files, notices });
  });
}

export interface Mismatch {
  printouts: Printout[];
  /** Says whose sheets differ. */
  text: string;
}

/** Compares a sheet's last printout with these weeks of it. Returns null if its key fits them. */
export function mismatchOf(work: Work, weeks: Summary[]): Mismatch | null {
  const found = unfitting(printoutsOf(work), weeks);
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
