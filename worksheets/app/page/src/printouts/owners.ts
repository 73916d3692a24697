/** Says whose each sheet of a printout is, even where the names were not stored. */
import { namesByLabel } from "../state/pupils";
import { currentSheet } from "../state/screens";
import type { Printout } from "../state/storedPrintouts";
import { say } from "../words";

/** Returns each sheet's pupil, from the printout or its open sheet. An unknown name is empty. */
export function pupilNamesOf(printout: Printout): string[] {
  const sheet = currentSheet(printout.sheet);
  const known = sheet && namesByLabel(sheet);
  return printout.labels.map((label, index) => printout.names[index] || known?.get(label) || "");
}

/** Returns what each sheet is called: by its pupil, or else by its number. */
export function ownersOf(printout: Printout): string[] {
  return pupilNamesOf(printout).map((name, index) => name || numberedSheet(index));
}

export function numberedSheet(index: number): string {
  return say("pages.copy", { number: index + 1 });
}
