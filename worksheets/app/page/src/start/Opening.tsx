/** Opens what a teacher brings along: a recipe, a sheet or its key, or puzzles of their own. */
import { signal } from "@preact/signals";
import { KeyRound, Pencil } from "lucide";
import { useState } from "preact/hooks";
import { ask, type Asking } from "../engine/client";
import type { Files, Problem, Replies } from "../engine/protocol";
import { askWithPrintouts, printoutValues } from "../printouts/again";
import { runJob, save } from "../state/jobs";
import { note } from "../state/notes";
import { filesOfPrintout, type Printout } from "../state/printouts";
import { areNumbered } from "../state/pupils";
import { pasted, preparedPicture, read } from "../state/reading";
import { begin } from "../state/session";
import type { NamedFile } from "../state/values";
import { newKey, newWork } from "../state/work";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PasteDialog } from "../ui/PasteDialog";
import { ownPuzzle, say } from "../words";

const pdf = signal<{ files: Files; edit: () => void } | null>(null);

/** Returns a function that starts editing the sheet, once its pictures are ready. */
async function prepared(
  found: Replies["open"] & { files: Files },
  asking: Asking,
  origin?: string,
) {
  const { files, pupils, skipped, history } = found;
  for (const [name, box] of Object.entries(found.unprepared)) {
    const data = files[name];
    if (data) files[name] = (await preparedPicture({ name, data }, box, asking)).data;
  }
  // A task that was copied in a text editor has the key of its original.
  const keys = found.keys.map((key, at) =>
    key && found.keys.indexOf(key) === at ? key : newKey(),
  );
  const hasTags = pupils.some(({ keptTag }) => keptTag);
  const goesByOrder = !hasTags && areNumbered(pupils);
  const more = { files, pupils, skipped, history, keys, goesByOrder, origin };
  return () => {
    begin(newWork(found.recipe, { ...more, isNameless: hasTags || goesByOrder }));
    const [first, ...details] = found.notices.map((notice) => notice.text);
    if (first) note.value = { text: first, details };
  };
}

async function open(given: NamedFile[], asking: Asking, isPasted = false): Promise<void> {
  const sent = Object.fromEntries(given.map(({ name, data }) => [name, data]));
  const found = await askWithPrintouts("open", { pasted: isPasted }, sent, asking);
  const edit = await prepared(found, asking, found.origin);
  if (found.isPdf) pdf.value = { files: sent, edit };
  else edit();
}

/** Starts a new sheet with the puzzles of a printout. */
export function openPrintout(printout: Printout): void {
  void runJob({ doing: say("open.doing"), failed: say("open.failed") }, async (asking) => {
    const files = await filesOfPrintout(printout);
    const found = await ask("open", printoutValues(printout), files, asking);
    const edit = await prepared(found, asking, printout.key);
    edit();
  });
}

export function openFiles(files: File[]): void {
  const titles = { doing: say("open.doing"), failed: say("open.failed") };
  void runJob(titles, async (asking) => open(await Promise.all(files.map(read)), asking));
}

export function PastePuzzles({ onClose }: { onClose: () => void }) {
  const [problems, setProblems] = useState<Problem[]>([]);
  const use = (text: string) => {
    const file = pasted(say("file.pasted_puzzles"), text);
    void runJob({ doing: say("open.doing") }, (asking) => open([file], asking, true), setProblems);
  };
  const words = {
    title: say("start.paste", { puzzle: ownPuzzle() }),
    hint: say("file.paste_hint"),
  };
  return <PasteDialog {...words} problems={problems} onUse={use} onClose={onClose} />;
}

export function OpenedPdf() {
  const opened = pdf.value;
  if (!opened) return null;
  const close = () => (pdf.value = null);
  const getKey = () => {
    close();
    const titles = { doing: say("out.making"), failed: say("out.failed") };
    void runJob(titles, async (asking) =>
      save(await askWithPrintouts("printAgain", { part: "key" }, opened.files, asking)),
    );
  };
  const edit = () => {
    close();
    opened.edit();
  };
  return (
    <Dialog title={Object.keys(opened.files).join()} size="small" onClose={close}>
      <p>{say("open.pdf")}</p>
      <div class="actions">
        <Button icon={KeyRound} onClick={getKey}>
          {say("open.get_key")}
        </Button>
        <Button icon={Pencil} look="primary" onClick={edit}>
          {say("open.edit")}
        </Button>
      </div>
    </Dialog>
  );
}
