/** The free board, with a button over each square. */
import { useState } from "preact/hooks";
import type { FormField } from "../protocol";
import { withoutOptions } from "../state/values";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { Filter } from "../ui/Filter";
import { Notices } from "../ui/Messages";
import { say } from "../words";
import type { Drawn } from "./drawing";
import {
  ARROWS,
  type BoardSize,
  ERASER,
  isOutside,
  itemsOf,
  LABELS,
  sizeOf,
  squareName,
  withItemToggled,
  withLabelToggled,
  withoutSquares,
} from "./marks";

const MOST_A_SIDE = 26;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Returns the fields that can be filled by clicking on squares. */
export function toolsAmong(fields: FormField[]): FormField[] {
  return fields.filter(
    ({ name, widget }) => widget === "squares" || [ARROWS, LABELS].includes(name),
  );
}

interface SquaresProps {
  drawn: Drawn;
  size: BoardSize;
  describe: (square: string) => string;
  /** The square where an arrow was begun. */
  marked: string | null;
  onClick: (square: string) => void;
}

function Squares({ drawn, size, describe, marked, onClick }: SquaresProps) {
  const { rows, columns } = size;
  const [focused, setFocused] = useState(0);
  const [left, top, width, height] = drawn.box;
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const step = (event: KeyboardEvent, index: number) => {
    const [down, across] = STEPS[event.key] ?? [0, 0];
    const row = Math.floor(index / columns) + down;
    const column = (index % columns) + across;
    if (!(event.key in STEPS) || column < 0 || column >= columns) return;
    event.preventDefault();
    const next = (event.target as HTMLElement).parentElement?.children[row * columns + column];
    if (next instanceof HTMLElement) next.focus();
  };
  return (
    <div
      class="squares"
      role="group"
      aria-label={say("board.squares")}
      style={{
        left: share(-left, width),
        top: share(-top, height),
        width: share(columns, width),
        height: share(rows, height),
        gridTemplateColumns: `repeat(${columns}, 1fr)`,
      }}
    >
      {Array.from({ length: rows * columns }, (_, index) => {
        const square = squareName(Math.floor(index / columns), index % columns, size);
        return (
          <button
            key={square}
            type="button"
            class={square === marked ? "marked" : undefined}
            aria-label={describe(square)}
            tabIndex={index === focused % (rows * columns) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => step(event, index)}
            onClick={() => onClick(square)}
          />
        );
      })}
    </div>
  );
}

export function Picture({
  drawn,
  children,
}: {
  drawn: Drawn;
  children?: preact.ComponentChildren;
}) {
  const [, , width, height] = drawn.box;
  return (
    <div class="figure" style={{ "--shape": width / height }}>
      <img src={drawn.address} alt={drawn.alt} />
      {children}
    </div>
  );
}

interface Props {
  fields: FormField[];
  options: Table;
  drawn: Drawn | null;
  onChange: (options: Table) => void;
}

export function BoardEditor({ fields, options, drawn, onChange }: Props) {
  const tools = toolsAmong(fields);
  const names = tools.map(({ name }) => name);
  const [tool, setTool] = useState(names[0] ?? "");
  const [start, setStart] = useState<string | null>(null);
  const [label, setLabel] = useState("?");
  const click = (square: string) => {
    if (tool === ERASER) onChange(withoutSquares(options, names, (other) => other === square));
    else if (tool === LABELS) onChange(withLabelToggled(options, square, label));
    else if (tool !== ARROWS) onChange(withItemToggled(options, tool, square));
    else {
      setStart(start ? null : square);
      if (start && start !== square)
        onChange(withItemToggled(options, ARROWS, `${start}-${square}`));
    }
  };
  const describe = (square: string) => {
    const marks = tools.filter(({ name }) => itemsOf(options, name).includes(square));
    return [square, ...marks.map((mark) => mark.label)].join(", ");
  };
  const size = sizeOf(options);
  const inside = withoutSquares(options, names, (square) => isOutside(square, size));
  const hasOutside = names.some(
    (name) => itemsOf(inside, name).length < itemsOf(options, name).length,
  );
  const isClickable = [size.rows, size.columns].every((side) => side > 0 && side <= MOST_A_SIDE);
  const advice: Record<string, string> = {
    [ARROWS]: start ? say("board.arrow_end") : say("board.arrow_start"),
    [ERASER]: say("board.erase"),
  };
  const clear = () => onChange(withoutOptions(options, names));
  return (
    <div class="board-editor">
      <Filter
        label={say("board.tools")}
        choices={[
          ...tools.map(({ name, label: title }) => ({ name, title })),
          { name: ERASER, title: say("board.eraser") },
        ]}
        chosen={tool}
        onChoose={(name) => {
          setTool(name);
          setStart(null);
        }}
      />
      <div class="row spread advice">
        {tool === LABELS ? (
          <label class="row">
            {say("board.label")}
            <input
              type="text"
              data-draft
              size={8}
              maxLength={12}
              value={label}
              onInput={(event) => setLabel(event.currentTarget.value)}
            />
          </label>
        ) : (
          <p role="status">
            {isClickable ? (advice[tool] ?? say("board.click")) : say("board.too_large")}
          </p>
        )}
        <Button look="quiet" onClick={clear}>
          {say("board.clear")}
        </Button>
      </div>
      {hasOutside && (
        <Notices of={[{ text: say("board.outside") }]}>
          <Button onClick={() => onChange(inside)}>{say("board.remove_outside")}</Button>
        </Notices>
      )}
      {drawn && (
        <Picture drawn={drawn}>
          {isClickable && <Squares {...{ drawn, size, describe }} marked={start} onClick={click} />}
        </Picture>
      )}
    </div>
  );
}
