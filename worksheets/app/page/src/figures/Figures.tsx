/** Single figures for slides and course pages. */
import { RefreshCw } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/client";
import {
  type Binding,
  fieldsExcept,
  fieldsNamed,
  isTyped,
  problemsWithoutField,
} from "../fields/binding";
import { FoldedForm, Form } from "../fields/Form";
import type { FigureKind } from "../protocol";
import { runJob } from "../state/jobs";
import { filesNamedIn, freeName, withChanges } from "../state/values";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { Header } from "../ui/Header";
import { Notices, Problems } from "../ui/Messages";
import { Undo } from "../ui/Undo";
import { Updating } from "../ui/Waiting";
import { Warnings } from "../ui/Warnings";
import { lang, language, say } from "../words";
import { BoardEditor, Picture, toolsAmong } from "./BoardEditor";
import { useDrawing } from "./drawing";
import { BOARD } from "./marks";
import { Saving } from "./Saving";
import { figureState } from "./storedFigures";

/** Returns the options with which a kind of figure starts: the examples of its fields. */
function firstOptions({ fields }: FigureKind): Table {
  return Object.fromEntries(
    fields.flatMap(({ name, example }) => (example ? [[name, example]] : [])),
  );
}

function Kinds({ chosen }: { chosen: string }) {
  return (
    <div class="field">
      <label for="kind">{say("figures.kind")}</label>
      <select
        id="kind"
        value={chosen}
        onChange={({ currentTarget: { value } }) =>
          figureState.change((now) => ({ ...now, kind: value }))
        }
      >
        {language.value.figures.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

function Studio({ kind }: { kind: FigureKind }) {
  const now = figureState.now.value;
  const options = now.options[kind.name] ?? firstOptions(kind);
  const [step, setStep] = useState(0);
  const shown = { figure: kind.name, options: { lang: lang.value, ...options }, step };
  const files = filesNamedIn([options], now.files);
  const live = useDrawing(shown, files);
  const last = live.result.value;
  const problems = live.problems.value;
  const drawn = last?.figure === kind.name ? last : null;
  const set = (next: Table, topic = "", addedFiles = {}) =>
    figureState.change(
      (was) => ({
        ...was,
        options: { ...was.options, [kind.name]: next },
        files: { ...was.files, ...addedFiles },
      }),
      topic,
    );
  const binding: Binding = {
    values: options,
    lang: lang.value,
    problems,
    files,
    usual: { lang: lang.value },
    onChange: (field, value) =>
      set(withChanges(options, { [field.name]: value }), isTyped(field) ? field.name : ""),
    onFile: (field, file) => {
      const name = freeName(file.name, now.files);
      set(withChanges(options, { [field.name]: name }), "", { [name]: file.data });
    },
  };
  const renew = () =>
    void runJob({ doing: say("job.updating"), failed: say("tasks.another") }, async (asking) =>
      set(withChanges(options, (await ask("anotherPuzzle", shown, files, asking)).options)),
    );
  // Slides are one of the downloads.
  const fields = fieldsExcept(kind.fields, ["layout"]);
  const tools = kind.name === BOARD ? toolsAmong(fields) : [];
  const mainFields = fieldsExcept(fields, [...kind.look, ...tools.map(({ name }) => name)]);
  const fieldless = problemsWithoutField(problems, fields).filter(
    ({ code }) => code !== "no-engine",
  );
  return (
    <>
      <div class="controls">
        <div class="panel sections">
          <h1>{say("figures.heading")}</h1>
          <Kinds chosen={kind.name} />
          {kind.hasOthers && (
            <div class="row">
              <Button icon={RefreshCw} onClick={renew}>
                {say("tasks.another")}
              </Button>
            </div>
          )}
          <Form key={kind.name} fields={mainFields} binding={binding} />
          <div>
            <FoldedForm title={say("board.typed")} fields={tools} binding={binding} />
            <FoldedForm
              title={say("figures.look")}
              fields={fieldsNamed(fields, kind.look)}
              binding={binding}
            />
          </div>
        </div>
      </div>
      <div class="stage">
        <div class="stage-head">
          <Undo of={figureState} />
          <Saving
            shown={shown}
            files={files}
            steps={drawn?.steps ?? 1}
            disabled={problems.length > 0}
          />
        </div>
        <div class="stage-messages">
          <Problems of={fieldless} />
          <Notices of={drawn?.notices ?? []} />
        </div>
        <div class={problems.length ? "easel outdated" : "easel"} aria-busy={live.isBusy.value}>
          {drawn && drawn.steps > 1 && (
            <label class="steps">
              <span>{say("figures.step", { number: drawn.step + 1, total: drawn.steps })}</span>
              <input
                type="range"
                min={0}
                max={drawn.steps - 1}
                value={step}
                onInput={(event) => setStep(Number(event.currentTarget.value))}
              />
            </label>
          )}
          {kind.name === BOARD ? (
            <BoardEditor fields={fields} options={options} drawn={drawn} onChange={set} />
          ) : (
            drawn && <Picture drawn={drawn} />
          )}
        </div>
        <Updating isBusy={live.isBusy.value} onStop={() => live.stop()} />
      </div>
    </>
  );
}

export function Figures() {
  const kinds = language.value.figures;
  const kind = kinds.find(({ name }) => name === figureState.now.value.kind) ?? kinds[0];
  useEffect(() => {
    document.title = `${say("figures.title")} – worksheets`;
  }, [lang.value]);
  return (
    <div class="workplace studio">
      <Header current="figures" />
      <main class="desk">
        <Warnings />
        {kind && <Studio kind={kind} />}
      </main>
    </div>
  );
}
