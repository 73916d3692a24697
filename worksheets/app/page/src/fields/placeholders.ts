/** A teacher's words as a recipe holds them: plain text, with placeholders like {moves}. */

/** A stretch of text, or the place of the cursor if it is empty. */
export interface Span {
  start: number;
  end: number;
}

/** New words, and where the cursor stands in them. */
export interface Edit {
  text: string;
  cursor: number;
}

export interface Piece {
  text: string;
  /** Set if the piece is the placeholder of one of the puzzle's values. */
  name?: string;
}

const LETTER = /[\p{L}\p{M}\p{N}]/u;

export function placeholder(name: string): string {
  return `{${name}}`;
}

/** Cuts the text at the placeholders with these names. Other braces are ordinary text. */
export function piecesOf(text: string, names: string[]): Piece[] {
  return text
    .split(/(\{\w+\})/)
    .filter(Boolean)
    .map((piece) => {
      const name = names.find((known) => placeholder(known) === piece);
      return name ? { text: piece, name } : { text: piece };
    });
}

export function withSpanReplaced(text: string, { start, end }: Span, added: string): Edit {
  return { text: text.slice(0, start) + added + text.slice(end), cursor: start + added.length };
}

/** Puts a placeholder in place of the span, with a space towards each word that it would touch. */
export function withPlaceholderInserted(text: string, span: Span, name: string): Edit {
  const before = /[\p{L}\p{M}\p{N}}.,:;?!]$/u.test(text.slice(0, span.start)) ? " " : "";
  const after = /^[\p{L}\p{N}{]/u.test(text.slice(span.end)) ? " " : "";
  const edit = withSpanReplaced(text, span, before + placeholder(name) + after);
  return { ...edit, cursor: edit.cursor - after.length };
}

/** Moves the placeholder that begins at `start` to another place, and mends the gap it leaves. */
export function withPlaceholderMoved(
  text: string,
  name: string,
  start: number,
  place: number,
): Edit {
  const gap = withSpareSpace(text, { start, end: start + placeholder(name).length });
  if (place >= gap.start && place <= gap.end) {
    return { text, cursor: start + placeholder(name).length };
  }
  const rest = withSpanReplaced(text, gap, "").text;
  const target = place > gap.end ? place - (gap.end - gap.start) : place;
  return withPlaceholderInserted(rest, { start: target, end: target }, name);
}

/** Widens the span by a space that would be one too many without it. */
function withSpareSpace(text: string, { start, end }: Span): Span {
  if (text[start - 1] === " " && !LETTER.test(text[end] ?? "")) return { start: start - 1, end };
  if (start === 0 && text[end] === " ") return { start, end: end + 1 };
  return { start, end };
}

/** Returns the nearer end of the word at this place, where a chip that is dropped on it goes. */
export function besideWord(text: string, place: number): number {
  let start = place;
  let end = place;
  while (LETTER.test(text[start - 1] ?? "")) start--;
  while (LETTER.test(text[end] ?? "")) end++;
  return place - start < end - place ? start : end;
}
