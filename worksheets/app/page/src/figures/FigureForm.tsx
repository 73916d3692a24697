/** The controls beside a figure. */
import { History, RefreshCw } from "lucide";
import { useState } from "preact/hooks";
import { ask } from "../engine/client";
import type { Files } from "../engine/messages";
import { type Binding, fieldsExcept, fieldsNamed, isTyped, valueWithFile } from "../fields/binding";
import { FoldedForm, Form } from "../fields/Form";
import type { FigureArguments, FigureKind, FormField, WordedProblem } from "../protocol";
import { runJob } from "../state/jobs";
import { freeName, withChanges } from "../state/values";
import type { Table, Value } from "../tables";
import { Button } from "../ui/Button";
import { lang, say } from "../words";
import { toolsAmong } from "./BoardEditor";
import { BOARD, useFieldStates } from "./drawing";
import {
  hasOwnPuzzle,
  optionsOf,
  puzzlesSetAside,
  withNewPuzzle,
  withOptions,
  withOwnPuzzleBack,
} from "./ownPuzzles";
import { figureState } from "./storedFigures";

interface Props {
  kind: FigureKind;
  shown: FigureArguments;
  files: Files;
  problems: WordedProblem[];
  /** The values in force that the drawing has told. */
  usual: Record<string, string> | undefined;
}

export function FigureForm({ kind, shown, files, problems, usual }: Props) {
  const now = figureState.now.value;
  const options = optionsOf(now, kind);
  const isOwn = hasOwnPuzzle(now, kind);
  const states = useFieldStates({ ...shown, isOwn }, files);
  // A menu shows its new choice while the puzzle for it is being made.
  const [pendingWishes, setPendingWishes] = useState<Table>({});
  const renew = async (wishes: Table) => {
    setPendingWishes(wishes);
    await runJob({ doing: say("job.updating"), failed: say("tasks.another") }, async (asking) => {
      const made = await ask("anotherPuzzle", { ...shown, wishes }, files, asking);
      figureState.change((was) => withNewPuzzle(was, kind, made.options));
    });
    setPendingWishes({});
  };
  const change = (field: FormField, value: Value | undefined, addedFiles: Files = {}) =>
    figureState.change(
      (was) => ({
        ...withOptions(was, kind, withChanges(optionsOf(was, kind), { [field.name]: value })),
        files: { ...was.files, ...addedFiles },
      }),
      isTyped(field) ? field.name : "",
    );
  const binding: Binding = {
    values: { ...options, ...pendingWishes },
    lang: lang.value,
    problems,
    files,
    usual: { ...usual, lang: lang.value },
    states,
    onChange: (field, value) => {
      if (!isOwn && kind.given?.menus.includes(field.name)) void renew({ [field.name]: value });
      else change(field, value);
    },
    onFile: (field, file) => {
      // Several pictures may arrive before the form is drawn again.
      const latest = figureState.now.peek();
      const name = freeName(file.name, latest.files);
      change(field, valueWithFile(field, optionsOf(latest, kind)[field.name], name), {
        [name]: file.data,
      });
    },
  };
  const tools = kind.name === BOARD ? toolsAmong(kind.fields) : [];
  const elsewhere = [...kind.look, ...tools.map(({ name }) => name)];
  return (
    <>
      {kind.given && (
        <div class="row">
          <Button icon={RefreshCw} onClick={() => void renew({})}>
            {say("tasks.another")}
          </Button>
          {puzzlesSetAside(now, kind).length > 0 && (
            <Button
              icon={History}
              onClick={() => figureState.change((was) => withOwnPuzzleBack(was, kind))}
            >
              {isOwn ? say("figures.earlier_puzzle") : say("figures.own_puzzle")}
            </Button>
          )}
        </div>
      )}
      <Form fields={fieldsExcept(kind.fields, elsewhere)} binding={binding} />
      <div>
        <FoldedForm title={say("board.typed")} fields={tools} binding={binding} />
        <FoldedForm
          title={say("figures.look")}
          fields={fieldsNamed(kind.fields, kind.look)}
          binding={binding}
        />
      </div>
    </>
  );
}
