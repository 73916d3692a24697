/** Single figures for slides and course pages. */
import { RefreshCw } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { isTyped } from "../editor/sheetSettings";
import { ask } from "../engine/client";
import { type Binding, fieldsExcept, fieldsNamed, FoldedForm, Form, isAbout } from "../fields/Form";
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
import { figures } from "./storedFigures";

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
          figures.change((now) => ({ ...now, kind: value }))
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
  const now = figures.now.value;
  const options = now.options[kind.name] ?? firstOptions(kind);
  const [step, setStep] = useState(0);
  const wish = { figure: kind.name, options: { lang: lang.value, ...options }, step };
  const files = filesNamedIn([options], now.files);
  const live = useDrawing(wish, files);
  const [last, problems] = [live.result.value, live.problems.value];
  const drawn = last?.figure === kind.name ? last : null;
  const set = (next: Table, topic = "", more = {}) =>
    figures.change(
      (was) => ({
        ...was,
        options: { ...was.options, [kind.name]: next },
        files: { ...was.files, ...more },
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
      set(withChanges(options, (await ask("anotherPuzzle", wish, files, asking)).options)),
    );
  // Slides are one of the downloads.
  const fields = fieldsExcept(kind.fields, ["layout"]);
  const tools = kind.name === BOARD ? toolsAmong(fields) : [];
  const own = fieldsExcept(fields, [...kind.look, ...tools.map(({ name }) => name)]);
  const strays = problems.filter(
    (one) => one.code !== "no-engine" && !fields.some((field) => isAbout(one, field)),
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
          <Form key={kind.name} fields={own} binding={binding} />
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
          <Undo history={figures} />
          <Saving
            wish={wish}
            files={files}
            steps={drawn?.steps ?? 1}
            disabled={problems.length > 0}
          />
        </div>
        <div class="stage-messages">
          <Problems of={strays} />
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
  const kind = kinds.find(({ name }) => name === figures.now.value.kind) ?? kinds[0];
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
