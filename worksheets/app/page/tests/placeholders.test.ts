import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  besideWord,
  type Edit,
  piecesOf,
  type Span,
  withPlaceholderInserted,
  withPlaceholderMoved,
  withSpanReplaced,
} from "../src/fields/placeholders";

// In these tests, `|` marks the cursor, or both ends of a selection.

function shown({ text, cursor }: Edit): string {
  return `${text.slice(0, cursor)}|${text.slice(cursor)}`;
}

function read(marked: string): { text: string; span: Span } {
  const text = marked.replaceAll("|", "");
  const start = marked.indexOf("|");
  return { text, span: { start, end: Math.max(start, marked.lastIndexOf("|") - 1) } };
}

function insert(marked: string): string {
  const { text, span } = read(marked);
  return shown(withPlaceholderInserted(text, span, "n"));
}

function move(marked: string): string {
  const { text, span } = read(marked);
  return shown(withPlaceholderMoved(text, "n", text.indexOf("{n}"), span.start));
}

function drop(marked: string): string {
  const { text, span } = read(marked);
  return shown({ text, cursor: besideWord(text, span.start) });
}

await test("only the placeholders of known values become chips", () => {
  assert.deepEqual(piecesOf("{n}{n} of {x} {", ["n"]), [
    { text: "{n}", name: "n" },
    { text: "{n}", name: "n" },
    { text: " of " },
    { text: "{x}" },
    { text: " {" },
  ]);
  assert.deepEqual(piecesOf("", ["n"]), []);
});

await test("typing replaces the selection, and the cursor follows it", () => {
  const { text, span } = read("Use |ten| disks");
  assert.equal(shown(withSpanReplaced(text, span, "12")), "Use 12| disks");
});

await test("a placeholder gets a space towards each word that it would touch", () => {
  assert.equal(insert("Use|disks"), "Use {n}| disks");
  assert.equal(insert("Use |ten| disks"), "Use {n}| disks");
  assert.equal(insert("Größe:|."), "Größe: {n}|.");
  assert.equal(insert("(|)"), "({n}|)");
  assert.equal(insert("{a}|{b}"), "{a} {n}| {b}");
  assert.equal(insert("|"), "{n}|");
});

await test("a moved placeholder leaves no gap behind", () => {
  assert.equal(move("Use {n} disks now|."), "Use disks now {n}|.");
  assert.equal(move("|Count to {n}."), "{n}| Count to.");
  assert.equal(move("{n} disks| here"), "disks {n}| here");
  assert.equal(move("|Use {n}th"), "{n}| Use th");
  assert.equal(move("Use ({n} disks) now|"), "Use ( disks) now {n}|");
});

await test("a placeholder that is moved to its own place stays there", () => {
  for (const marked of ["Use| {n} disks", "Use |{n} disks", "Use {n}| disks"]) {
    assert.equal(move(marked), "Use {n}| disks");
  }
  assert.equal(move("No.|{n}"), "No.{n}|");
});

await test("a chip that is dropped on a word goes to its nearer end", () => {
  assert.equal(drop("a Tü|rmchen b"), "a |Türmchen b");
  assert.equal(drop("a Türmch|en b"), "a Türmchen| b");
  assert.equal(drop("to|wn"), "town|");
  assert.equal(drop("a | b"), "a | b");
});

await test("an accent or a vowel sign that is a character of its own belongs to its word", () => {
  assert.equal(drop("cafe|\u0301 b"), "cafe\u0301| b");
  assert.equal(drop("हिन्|दी b"), "हिन्दी| b");
  assert.equal(insert("हिन्दी|"), "हिन्दी {n}|");
});
