/** Puts a file that is dropped on the editor where it belongs, whichever panel is in sight. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask, type Asking } from "../engine/client";
import type { FormField } from "../protocol";
import { openFiles, openNamedFiles } from "../start/Opening";
import { job, runJob } from "../state/jobs";
import { preparedPicture } from "../state/preparingPictures";
import { readFile } from "../state/readingFiles";
import { newKey, withFile, withSettings } from "../state/sheet";
import { withTaskAt } from "../state/tasks";
import { toast } from "../state/toast";
import { byName, type NamedFile } from "../state/values";
import type { SomeFiles } from "../ui/dropping";
import { language, say } from "../words";
import type { Editing } from "./editing";

/** A class list on its way to its panel. */
const droppedClassList = signal<File | null>(null);
/** A picture, while the teacher chooses what it is for. */
export const droppedPicture = signal<NamedFile | null>(null);

/** Runs a job on a dropped file. */
function runDropJob(run: (asking: Asking) => Promise<void>): Promise<void> {
  return runJob({ doing: say("open.doing"), failed: say("drop.failed") }, run);
}

/** `showControls` brings the panels into sight, where there is no room for them and the pages. */
export async function dropOnSheet(
  editing: Editing,
  files: SomeFiles,
  showControls: () => void,
): Promise<void> {
  const [dropped] = files;
  if (files.length > 1) {
    openFiles(files);
    return;
  }
  await runDropJob(async (asking) => {
    const file = await readFile(dropped);
    const { kind } = await ask("kindOfFile", {}, byName([file]), asking);
    if (kind === "class-list") {
      droppedClassList.value = dropped;
      editing.panel.value = "class";
      showControls();
    } else if (kind === "picture") {
      droppedPicture.value = file;
    } else if (kind === "puzzles") {
      await addPuzzles(editing, file, asking);
    } else if (kind === "font" || kind === "theme") {
      setFile(editing, kind, file);
    } else {
      await openNamedFiles([file], asking);
    }
  });
}

/** Hands a dropped class list to the panel that reads it, once that can start a job of its own. */
export function useDroppedClassList(onFiles: (files: SomeFiles) => void): void {
  const file = job.value ? null : droppedClassList.value;
  useEffect(() => {
    if (!file) return;
    droppedClassList.value = null;
    onFiles([file]);
  }, [file]);
}

export function makeLogo(editing: Editing, picture: NamedFile): Promise<void> {
  const box = language.value.sheet.find(({ name }) => name === "logo")?.box;
  return runDropJob(async (asking) => {
    if (box) setFile(editing, "logo", await preparedPicture(picture, box, asking));
  });
}

export function addPicture(editing: Editing, picture: NamedFile): Promise<void> {
  const { exercise, field } = exerciseWithField(({ widget }) => widget === "picture");
  return runDropJob(async (asking) => {
    if (!field.box) return;
    addTask(editing, exercise, field, await preparedPicture(picture, field.box, asking));
  });
}

async function addPuzzles(editing: Editing, file: NamedFile, asking: Asking): Promise<void> {
  // This refuses puzzles with a mistake, before the sheet has a task that cannot be made.
  await ask("open", {}, byName([file]), asking);
  const { exercise, field } = exerciseWithField(({ takesPuzzles }) => takesPuzzles === true);
  addTask(editing, exercise, field, file);
}

/** Returns the name of the first exercise that has such a field, and that field. */
function exerciseWithField(isWanted: (field: FormField) => boolean) {
  for (const { name, fields } of language.value.exercises) {
    const field = fields.find(isWanted);
    if (field) return { exercise: name, field };
  }
  throw new Error("No exercise takes such a file.");
}

/** Adds a task at the end that has the file in this field. */
function addTask(editing: Editing, exercise: string, field: FormField, file: NamedFile): void {
  const key = newKey();
  editing.openSheet.change((now) => {
    const { sheet, name } = withFile(now, file);
    return withTaskAt(sheet, sheet.keys.length, key, { exercise, [field.name]: name });
  });
  editing.panel.value = "tasks";
  editing.chosen.value = { key };
  toast.value = { text: say("drop.task", { file: file.name }) };
}

function setFile(editing: Editing, setting: "font" | "theme" | "logo", file: NamedFile): void {
  editing.openSheet.change((now) => {
    const { sheet, name } = withFile(now, file);
    return withSettings(sheet, { [setting]: name });
  });
  editing.panel.value = "sheet";
  const messages = { font: "drop.font", theme: "drop.theme", logo: "drop.logo" } as const;
  toast.value = { text: say(messages[setting], { file: file.name }) };
}
