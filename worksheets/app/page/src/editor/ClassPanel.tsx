import { FolderOpen } from "lucide";
import { useId, useState } from "preact/hooks";
import { ask } from "../engine/client";
import { learnTags } from "../engine/tagging";
import { fieldsNamed } from "../fields/binding";
import { Form } from "../fields/Form";
import type { ClassListReply, ColumnChoice, WordedProblem } from "../protocol";
import { runJob } from "../state/jobs";
import { countUnmatched, namesNotKeptText, withClass } from "../state/pupils";
import { pasted, readFile } from "../state/readingFiles";
import type { Sheet } from "../state/sheet";
import { toast } from "../state/toast";
import type { NamedFile } from "../state/values";
import { Button, FileButton } from "../ui/Button";
import { forgetDraft, useDraft } from "../ui/drafts";
import { useDroppedFiles } from "../ui/dropping";
import { Filter } from "../ui/Filter";
import { Notices, Problems } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { NameColumns } from "./NameColumns";
import { PupilTable } from "./PupilTable";
import { sheetBinding } from "./sheetSettings";

/** What the teacher has chosen of a list. Whatever is left empty, the reader finds by itself. */
interface Choice {
  className: string;
  nameColumns: string[];
}

/** The last list that was read. It is kept so that another class or other columns can be chosen. */
interface Reading {
  file?: NamedFile;
  choice: Choice;
  classes: string[];
  columns: ColumnChoice[];
  /** The columns that the names were made from. */
  nameColumns: string[];
  remarks: WordedProblem[];
  problems: WordedProblem[];
}

const NO_CHOICE: Choice = { className: "", nameColumns: [] };
const NO_READING: Reading = {
  choice: NO_CHOICE,
  classes: [],
  columns: [],
  nameColumns: [],
  remarks: [],
  problems: [],
};

function draftOf(sheet: Sheet): string {
  return `names/${sheet.id}`;
}

/** Puts the pupils into the sheet, and offers to undo that if some lose their earlier puzzles. */
function putIntoSheet(openSheet: Editing["openSheet"], { pupils, skipped }: ClassListReply) {
  const count = countUnmatched(openSheet.now.peek(), pupils);
  openSheet.change((now) => withClass(now, pupils, skipped));
  if (count) {
    const action = { label: say("undo"), run: () => openSheet.undo() };
    toast.value = { text: say("class.unmatched", { count }), action };
  }
}

function useClassList({ openSheet }: Editing) {
  const [reading, setReading] = useState(NO_READING);
  const read = (getFile: () => NamedFile | Promise<NamedFile>, choice = NO_CHOICE) => {
    let file: NamedFile | undefined;
    void runJob(
      { doing: say("class.reading") },
      async (asking) => {
        file = await getFile();
        const values = { ...choice, className: choice.className || null };
        const reply = await ask("classList", values, { [file.name]: file.data }, asking);
        const { pupils, classes, columns, nameColumns, remarks } = reply;
        if (!pupils.length) {
          setReading({ ...NO_READING, file, choice, columns, problems: remarks });
          return;
        }
        await learnTags([...pupils, ...openSheet.now.peek().pupils], asking);
        putIntoSheet(openSheet, reply);
        if (file.name === say("class.pasted")) forgetDraft(draftOf(openSheet.now.peek()));
        setReading({ file, choice, classes, columns, nameColumns, remarks, problems: [] });
      },
      (problems) => {
        const classes = problems.flatMap((problem) => problem.classes);
        if (classes.length) {
          setReading({ ...NO_READING, file, classes });
        } else if (choice.nameColumns.length) {
          // The menus stay, so that other columns can be tried.
          const { nameColumns } = choice;
          setReading((last) => ({ ...last, choice, nameColumns, remarks: [], problems }));
        } else {
          setReading({ ...NO_READING, file, problems });
        }
      },
    );
  };
  return { reading, read, forget: () => setReading(NO_READING) };
}

function Paste({
  sheet,
  onText,
  children,
}: {
  sheet: Sheet;
  onText: (text: string) => void;
  children: preact.ComponentChildren;
}) {
  const [text, setText] = useDraft(draftOf(sheet));
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{say("class.paste")}</label>
      <textarea
        id={id}
        rows={7}
        spellcheck={false}
        data-draft
        placeholder={say("class.paste_hint")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <Button look="primary" disabled={!text.trim()} onClick={() => onText(text)}>
          {say("class.use")}
        </Button>
        {children}
      </div>
      <p class="hint">{say("class.file_hint")}</p>
    </div>
  );
}

function KeepNames({ editing: { sheet, openSheet } }: { editing: Editing }) {
  return (
    <div class="field flag">
      <label class="check">
        <input
          type="checkbox"
          checked={sheet.keepsNames}
          onChange={({ currentTarget: { checked } }) =>
            openSheet.change((now) => ({ ...now, keepsNames: checked }))
          }
        />
        {say("class.keep")}
      </label>
      <p class="hint">{say("class.keep_hint")}</p>
    </div>
  );
}

export function ClassPanel({ editing }: { editing: Editing }) {
  const { sheet, openSheet } = editing;
  const { reading, read, forget } = useClassList(editing);
  const takeFile = ([file]: [File, ...File[]]) => read(() => readFile(file));
  const isOver = useDroppedFiles(takeFile);
  const binding = sheetBinding(editing);
  const { file, choice, classes, columns } = reading;
  const aboutLevels =
    editing.preview.result.value?.notices.filter(({ code }) => code.startsWith("levels")) ?? [];
  const hasPupils = sheet.pupils.length > 0;
  const chooser = (
    <FileButton icon={FolderOpen} onFiles={takeFile}>
      {say(hasPupils ? "class.other_file" : "class.file")}
    </FileButton>
  );
  const nameColumns = file && columns.length > 1 && (
    <NameColumns
      columns={columns}
      chosen={reading.nameColumns}
      onChoose={(letters) => read(() => file, { ...choice, nameColumns: letters })}
    />
  );
  const clear = () => {
    forget();
    // The names leave the stored printouts too.
    openSheet.change((now) => ({ ...withClass(now, [], []), keepsNames: false }));
  };
  return (
    <div class={isOver ? "sections dropping" : "sections"}>
      <section>
        <h2>{say("class.different")}</h2>
        <Form fields={fieldsNamed(language.value.sheet, ["groups", "copies"])} binding={binding} />
      </section>
      <section class="stack">
        <h2>
          {hasPupils ? say("class.count", { count: sheet.pupils.length }) : say("class.list")}
        </h2>
        {sheet.isNameless && <Notices of={[{ text: namesNotKeptText(sheet) }]} />}
        {(!hasPupils || sheet.isNameless) && (
          <Paste sheet={sheet} onText={(text) => read(() => pasted(say("class.pasted"), text))}>
            {chooser}
          </Paste>
        )}
        <Problems
          of={[
            ...reading.problems,
            ...binding.problems.filter(({ option }) => option === "roster"),
          ]}
        />
        {file && classes.length > 1 && (
          <Notices of={[{ text: say("class.which") }]}>
            <Filter
              label={say("class.which")}
              choices={classes.map((name) => ({ name, title: name }))}
              chosen={choice.className}
              onChoose={(className) => read(() => file, { ...choice, className })}
            />
          </Notices>
        )}
        {!hasPupils && nameColumns}
        {!hasPupils && sheet.keepsNames && <KeepNames editing={editing} />}
        {hasPupils && (
          <>
            <Notices of={[...reading.remarks, ...aboutLevels]} />
            <KeepNames editing={editing} />
            {nameColumns}
            <PupilTable editing={editing} />
            <div class="row">
              {chooser}
              <Button look="quiet" onClick={clear}>
                {say("class.clear")}
              </Button>
            </div>
          </>
        )}
      </section>
    </div>
  );
}
