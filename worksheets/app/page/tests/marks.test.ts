import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ARROWS,
  isOutside,
  LABELS,
  sizeOf,
  squareName,
  withItemToggled,
  withLabelToggled,
  withoutSquares,
} from "../src/figures/marks";
import type { Table } from "../src/tables";

const TOOLS = ["crosses", ARROWS, LABELS];
const erase = (options: Table, square: string) =>
  withoutSquares(options, TOOLS, (other) => other === square);

await test("a size is one number, or rows and columns", () => {
  const sizes = [{}, { size: 5 }, { size: "3 × 4" }, { size: [3, 4] }].map(sizeOf);
  assert.deepEqual(
    sizes.map(({ rows, columns }) => `${rows}x${columns}`),
    ["8x8", "5x5", "3x4", "3x4"],
  );
});

await test("squares are named as in chess", () => {
  const size = { rows: 3, columns: 4 };
  assert.deepEqual([squareName(0, 0, size), squareName(2, 3, size)], ["a3", "d1"]);
});

await test("a click adds a mark or takes it out, however the others were typed", () => {
  assert.deepEqual(withItemToggled({ size: 4 }, "crosses", "a1"), { size: 4, crosses: "a1" });
  assert.deepEqual(withItemToggled({ crosses: "A1; b2 c3" }, "crosses", "a1"), {
    crosses: "b2,c3",
  });
  assert.deepEqual(withItemToggled({ crosses: ["a1"] }, "crosses", "a1"), {});
});

await test("a label is set, replaced and cleared, and may hold a comma", () => {
  const options = withLabelToggled({ labels: "b2=1, 2" }, "a1", " x ");
  assert.deepEqual(options, { labels: "b2=1, 2,a1=x" });
  assert.deepEqual(withLabelToggled(options, "b2", "y"), { labels: "a1=x,b2=y" });
  assert.deepEqual(withLabelToggled(options, "a1", "x"), { labels: "b2=1, 2" });
  assert.deepEqual(withLabelToggled(options, "b2", " "), { labels: "a1=x" });
});

await test("the eraser takes all that touches a square, and nothing else", () => {
  const options = { size: 12, crosses: "a1,a10", arrows: "b2-a1,b2-c3", labels: "a1=x,b2=a1" };
  assert.deepEqual(erase(options, "a1"), {
    size: 12,
    crosses: "a10",
    arrows: "b2-c3",
    labels: "b2=a1",
  });
});

await test("a label that was typed with a capital or spaces is found by its square", () => {
  const options = { labels: "A1 = Start, b2=Goal" };
  assert.deepEqual(erase(options, "a1"), { labels: "b2=Goal" });
  assert.deepEqual(withLabelToggled(options, "a1", "Go"), { labels: "b2=Goal,a1=Go" });
});

await test("an arrow that was typed with spaces or an arrow sign stays one arrow", () => {
  const options = { arrows: "a1 - b2, c3 -> d4, e5→f6" };
  assert.deepEqual(withItemToggled(options, ARROWS, "a1-b2"), { arrows: "c3-d4,e5-f6" });
  assert.deepEqual(erase(options, "f6"), { arrows: "a1-b2,c3-d4" });
});

await test("the eraser leaves an option as it was typed if it takes nothing from it", () => {
  const options = { crosses: [[0, 2]], labels: { b2: "x" } };
  assert.deepEqual(erase(options, "a1"), options);
});

await test("only a square beyond the board is outside", () => {
  const size = { rows: 3, columns: 4 };
  const squares = ["d3", "e3", "d4", "a10", "0:2", "nonsense"];
  assert.deepEqual(
    squares.filter((square) => isOutside(square, size)),
    ["e3", "d4", "a10"],
  );
});
