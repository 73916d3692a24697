/**
 * Translates between a text with placeholders and the editable element that shows them as chips.
 * A place is always counted in the text, where a chip is as long as its placeholder.
 */
import { type Piece, placeholder, type Span } from "./placeholders";

export const CHIP = "value-chip";

export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof HTMLElement && node.dataset.name) return placeholder(node.dataset.name);
  return [...node.childNodes].map(textOf).join("");
}

/** Tells whether the box already has these pieces. Drawing it again would disturb the typing. */
export function shows(box: HTMLElement, pieces: Piece[], labels: Map<string, string>): boolean {
  const wanted = pieces.flatMap(({ name }) => (name ? [labels.get(name)] : []));
  const shown = [...box.querySelectorAll(`.${CHIP}`)].map((chip) => chip.textContent);
  const text = pieces.map((piece) => piece.text).join("");
  return textOf(box) === text && wanted.join("\n") === shown.join("\n");
}

/** Fills the box with the pieces, with a chip for each placeholder. */
export function draw(box: HTMLElement, pieces: Piece[], labels: Map<string, string>): void {
  const nodes = pieces.map(({ text, name }) => {
    if (!name) return text;
    const chip = document.createElement("span");
    chip.className = CHIP;
    chip.contentEditable = "false";
    chip.dataset.name = name;
    chip.textContent = labels.get(name) ?? name;
    return chip;
  });
  // Without the break, the cursor could stand neither on an empty last line nor after a last chip.
  box.replaceChildren(...nodes, document.createElement("br"));
}

/** Returns the place in the text for a position in the box, as a selection gives it. */
export function placeOf(box: HTMLElement, node: Node, offset: number): number {
  const before = new Range();
  before.setStart(box, 0);
  before.setEnd(node, offset);
  return textOf(before.cloneContents()).length;
}

export function selectionIn(box: HTMLElement): Span | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  const range = selection.getRangeAt(0);
  if (!box.contains(range.commonAncestorContainer)) return undefined;
  return {
    start: placeOf(box, range.startContainer, range.startOffset),
    end: placeOf(box, range.endContainer, range.endOffset),
  };
}

/** Returns the place in the text under a point of the screen, if that is in the box. */
export function placeAtPoint(box: HTMLElement, x: number, y: number): number | undefined {
  if ("caretPositionFromPoint" in (document as object)) {
    const caret = document.caretPositionFromPoint(x, y);
    if (!caret || !box.contains(caret.offsetNode)) return undefined;
    return placeOf(box, caret.offsetNode, caret.offset);
  }
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari long had only this.
  const caret = document.caretRangeFromPoint(x, y);
  if (!caret || !box.contains(caret.startContainer)) return undefined;
  return placeOf(box, caret.startContainer, caret.startOffset);
}

export function setCursor(box: HTMLElement, place: number): void {
  let left = Math.min(place, textOf(box).length);
  for (const [index, node] of [...box.childNodes].entries()) {
    const { length } = textOf(node);
    if (node instanceof Text && left <= length) {
      getSelection()?.collapse(node, Math.max(0, left));
      return;
    }
    if (left <= 0) {
      getSelection()?.collapse(box, index);
      return;
    }
    left -= length;
  }
  getSelection()?.collapse(box, box.childNodes.length);
}
