/**
 * Changes a free board's options as its squares are clicked. Each option is a list of items:
 * squares like `a1`, arrows like `a1-b3`, or labels like `a1=Start`.
 */
import { asText, withChanges } from "../state/values";
import type { Table } from "../tables";

export const BOARD = "board";
export const ARROWS = "arrows";
export const LABELS = "labels";
export const ERASER = "eraser";

export interface BoardSize {
  rows: number;
  columns: number;
}

const USUAL_SIDE = 8;
const LETTER_A = "a".charCodeAt(0);

export function sizeOf(options: Table): BoardSize {
  const numbers = asText(options.size).match(/\d+/g) ?? [];
  const [rows = USUAL_SIDE, columns = rows] = numbers.map(Number);
  return { rows, columns };
}

/** Returns the name of a square as in chess. Rows and columns count from 0 at the top left. */
export function squareName(row: number, column: number, { rows }: BoardSize): string {
  return `${String.fromCharCode(LETTER_A + column)}${rows - row}`;
}

/** Returns an option's items in the form that a click gives them, however they were typed. */
export function itemsOf(options: Table, name: string): string[] {
  const text = asText(options[name]);
  if (name === LABELS) {
    // Only a comma before the next square ends a label.
    const labels = text.split(/[,;]\s*(?=[a-z]{1,2}\d+\s*=)/i).filter(Boolean);
    return labels.map((label) =>
      label.replace(/^\s*(\w+)\s*=\s*/, (_, square: string) => `${square.toLowerCase()}=`),
    );
  }
  const withPlainArrows = text.toLowerCase().replace(/\s*(->|[-–→])\s*/g, "-");
  return withPlainArrows.split(/[\s,;]+/).filter(Boolean);
}

/** Returns the squares that an item touches. */
function squaresOf(item: string): string[] {
  const [squares = ""] = item.split("=");
  return squares.split("-");
}

function withItems(options: Table, name: string, items: string[]): Table {
  return withChanges(options, { [name]: items.join(",") || undefined });
}

/** Adds the item to an option, or takes it out if it is there. */
export function withItemToggled(options: Table, name: string, item: string): Table {
  const items = itemsOf(options, name);
  const others = items.filter((other) => other !== item);
  return withItems(options, name, items.includes(item) ? others : [...items, item]);
}

/** Gives the square this label. The label that it has already, or an empty one, clears it. */
export function withLabelToggled(options: Table, square: string, text: string): Table {
  const label = `${square}=${text.trim()}`;
  const items = itemsOf(options, LABELS);
  const others = items.filter((other) => !other.startsWith(`${square}=`));
  const clears = items.includes(label) || !text.trim();
  return withItems(options, LABELS, clears ? others : [...others, label]);
}

/** Takes out of the named options each item that touches a square for which `isErased` holds. */
export function withoutSquares(
  options: Table,
  names: string[],
  isErased: (square: string) => boolean,
): Table {
  let result = options;
  for (const name of names) {
    const items = itemsOf(options, name);
    const staying = items.filter((item) => !squaresOf(item).some(isErased));
    if (staying.length < items.length) result = withItems(result, name, staying);
  }
  return result;
}

/** Tells whether the square lies beyond the board. What is no square's name does not. */
export function isOutside(square: string, { rows, columns }: BoardSize): boolean {
  const [, letter, number] = /^([a-z])(\d+)$/.exec(square) ?? [];
  if (!letter) return false;
  return letter.charCodeAt(0) - LETTER_A >= columns || Number(number) > rows;
}
