/** What was handed out. An entry's records never change, whatever becomes of its sheet. */
import { signal } from "@preact/signals";
import type { Bytes, Files } from "../engine/messages";
import type { PrintoutSummary, PrintoutToKeep } from "../protocol";
import { allStored, channelToOtherTabs, stored, write } from "./database";
import { pupilsWithSheets } from "./pupils";
import { newKey, setting, type Sheet } from "./sheet";
import { isPrintout } from "./storedShapes";

export interface Printout extends PrintoutSummary {
  format: 1;
  key: string;
  time: number;
  /** The id of the sheet that it was made from. */
  sheet: string;
  /** In the order of the codes. Storage has them only if the teacher keeps names. */
  names: string[];
  /** The key of the teacher's own font among the stored files, or nothing. */
  font: string;
}

/** From the newest. */
export const printouts = signal<Printout[]>([]);
/** Those that this tab made stay at hand, with their names, even if storage is blocked or full. */
const ofThisTab = new Map<string, Printout>();
const filesOfThisTab = new Map<string, Bytes>();

async function storedPrintouts(): Promise<Printout[]> {
  return (await allStored("printouts")).filter(isPrintout) as Printout[];
}

async function load(): Promise<void> {
  const others = (await storedPrintouts()).filter(({ key }) => !ofThisTab.has(key));
  const all = [...ofThisTab.values(), ...others];
  printouts.value = all.sort((a, b) => b.time - a.time || a.number - b.number);
}

const tellOtherTabs = channelToOtherTabs("worksheets-printouts", async (deleted) => {
  ofThisTab.delete(deleted);
  await load();
});
void load();

function store(printout: Printout, keepsNames: boolean): Promise<void> {
  const entry = keepsNames ? printout : { ...printout, names: [] };
  return write("printouts", printout.key, entry, () => tellOtherTabs(""));
}

async function storeFile(key: string, data: Bytes): Promise<void> {
  filesOfThisTab.set(key, data);
  await write("printoutFiles", key, data);
}

async function fileAt(key: string): Promise<Bytes | undefined> {
  const data = filesOfThisTab.get(key) ?? (await stored("printoutFiles", key));
  return data instanceof Uint8Array ? (data as Bytes) : undefined;
}

/** Adds an entry for the sheet, or for each sheet of a series. */
export async function addPrintouts(sheet: Sheet, printed: PrintoutToKeep[]): Promise<void> {
  const [time, fontName] = [Date.now(), setting(sheet, "font")];
  const fontFile = sheet.files[fontName];
  const font = fontFile ? `font/${fontFile.length}/${fontName}` : "";
  if (fontFile) await storeFile(font, fontFile);
  const names = pupilsWithSheets(sheet.pupils).map(({ name, keptTag }) =>
    keptTag ? "" : name.trim(),
  );
  for (const { records, ...summary } of printed) {
    const entry: Printout = {
      ...summary,
      format: 1,
      key: newKey(),
      time,
      sheet: sheet.id,
      names,
      font,
    };
    ofThisTab.set(entry.key, entry);
    await storeFile(entry.id, new TextEncoder().encode(records));
    await store(entry, sheet.keepsNames);
  }
  await load();
}

/** Stores or takes out the names in a sheet's printouts, as the teacher now wishes. */
export async function keepNamesInPrintouts(sheet: string, keepsNames: boolean): Promise<void> {
  for (const entry of (await storedPrintouts()).filter((one) => one.sheet === sheet)) {
    const known = ofThisTab.get(entry.key) ?? entry;
    const wanted = keepsNames ? known.names.length : 0;
    if (entry.names.length === wanted) continue;
    ofThisTab.set(known.key, known);
    await store(known, keepsNames);
  }
}

/** Returns a printout's files under the names that the engine knows them by. */
export async function filesOfPrintout({ id, font }: Printout): Promise<Files> {
  // The engine reports empty records as damaged.
  const files: Files = { "printout/records": (await fileAt(id)) ?? new Uint8Array() };
  const fontFile = font ? await fileAt(font) : undefined;
  if (fontFile) files["printout/font"] = fontFile;
  return files;
}

/** Deletes the entry and the files that no other needs. Returns a function that puts it back. */
export async function deletePrintout(printout: Printout): Promise<() => Promise<void>> {
  const { key, id, font } = printout;
  const hadNames = (await storedPrintouts()).some((one) => one.key === key && one.names.length);
  ofThisTab.delete(key);
  await write("printouts", key, null, () => tellOtherTabs(key));
  await load();
  const removed = new Map<string, Bytes>();
  for (const file of [id, font]) {
    const isNeeded = printouts.peek().some((other) => [other.id, other.font].includes(file));
    const data = file && !isNeeded ? await fileAt(file) : undefined;
    if (!data) continue;
    removed.set(file, data);
    await write("printoutFiles", file, null);
  }
  return async () => {
    for (const [file, data] of removed) await storeFile(file, data);
    ofThisTab.set(key, printout);
    await store(printout, hadNames);
    await load();
  };
}

/** Returns the sheet's printouts from the newest, with the one that it was opened from. */
export function printoutsOf(sheet: Sheet): Printout[] {
  return printouts.value.filter((entry) => entry.sheet === sheet.id || entry.key === sheet.origin);
}
