/** Makes a printout's files again from its records, and says whose sheets a key does not fit. */
import { ask, type Asking } from "../engine/client";
import type { Files, Summary } from "../engine/protocol";
import { differingSheets } from "../state/comparing";
import { runJob, save } from "../state/jobs";
import { filesOfPrintout, type Printout, printouts } from "../state/printouts";
import { namesByLabel } from "../state/pupils";
import { openWork } from "../state/session";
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
  return { title: printout.title, names: namesOf(printout) };
}

/** Asks about the teacher's files. For a pupils' file, the engine needs its printout as well. */
export async function askWithPrintouts<Name extends "open" | "printAgain">(
  name: Name,
  values: object,
  files: Files,
  asking: Asking,
) {
  const listed = printouts.peek().map(({ id, title, codes }) => ({ id, title, codes }));
  const first = await ask(name, { ...values, printouts: listed }, files, asking);
  const needed = printouts.peek().find(({ id }) => id === first.needs);
  if (!needed) return first;
  const only = listed.filter(({ id }) => id === needed.id);
  const all = { ...files, ...(await filesOfPrintout(needed)) };
  return ask(name, { ...values, printouts: only }, all, asking);
}

export function downloadAgain(printout: Printout, part: PartOfPrintout): void {
  void runJob({ doing: say("out.making"), failed: say("out.failed") }, async (asking) => {
    const values = { ...printoutValues(printout), part };
    save(await ask("printAgain", values, await filesOfPrintout(printout), asking));
  });
}

/** Says whose sheets in the printout differ from those on the screen. If none do, it is empty. */
export function differences(printout: Printout, now: Summary): string {
  const places = differingSheets(printout, now);
  const time = dateAndTime(printout.time);
  if (!places.length) return "";
  if (places.length === printout.codes.length) return say("printouts.all_differ", { time });
  const names = places.slice(0, MOST_NAMED).map((place) => whose(printout, place));
  const count = places.length - names.length;
  if (count) names.push(say("printouts.others", { count }));
  return say("printouts.some_differ", {
    time,
    names: new Intl.ListFormat(lang.value).format(names),
  });
}
