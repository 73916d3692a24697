/** Changes a free board's options as its squares are clicked. */
import { asText, withChanges } from "../state/values";
import type { Table } from "../tables";

export const BOARD = "board";
export const [ARROWS, LABELS, ERASER] = ["arrows", "labels", "eraser"];

export function sizeOf(options: Table): [rows: number, columns: number] {
  const [rows = 8, columns = rows] = (asText(options.size).match(/\d+/g) ?? []).map(Number);
  return [rows, columns];
}

export function squareName(row: number, column: number, rows: number): string {
  return `${String.fromCharCode("a".charCodeAt(0) + column)}${rows - row}`;
}

export function itemsOf(options: Table, name: string): string[] {
  // Only a comma before the next square ends a label.
  const between = name === LABELS ? /[,;]\s*(?=[a-z]{1,2}\d+\s*=)/i : /[\s,;]+/;
  const items = asText(options[name]).split(between).filter(Boolean);
  return name === LABELS ? items : items.map((item) => item.toLowerCase());
}

function withItems(options: Table, name: string, items: string[]): Table {
  return withChanges(options, { [name]: items.join(",") || undefined });
}

export function toggled(options: Table, name: string, item: string): Table {
  const items = itemsOf(options, name);
  const others = items.filter((other) => other !== item);
  return withItems(options, name, others.length < items.length ? others : [...items, item]);
}

export function labelled(options: Table, square: string, text: string): Table {
  const label = `${square}=${text.trim()}`;
  const items = itemsOf(options, LABELS);
  const others = items.filter((other) => !other.toLowerCase().startsWith(`${square}=`));
  return withItems(
    options,
    LABELS,
    items.includes(label) || !text.trim() ? others : [...others, label],
  );
}

/** Without all that touches a square for which `goes` holds. */
export function erased(options: Table, names: string[], goes: (square: string) => boolean): Table {
  const stays = (item: string) => !(item.split("=")[0] ?? "").split("-").some(goes);
  return names.reduce(
    (now, name) => withItems(now, name, itemsOf(now, name).filter(stays)),
    options,
  );
}

export function isOutside(square: string, [rows, columns]: [number, number]): boolean {
  const [, letter = "a", number = "1"] = /^([a-z])(\d+)$/.exec(square) ?? [];
  return letter.charCodeAt(0) - "a".charCodeAt(0) >= columns || Number(number) > rows;
}
