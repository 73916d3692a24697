/** Drags a chip within its text. Pointer events serve a mouse and a finger alike. */
import { CHIP, placeAtPoint, placeOf, setCursor, textOf } from "./chipBox";
import { besideWord, type Edit, withPlaceholderMoved } from "./placeholders";

/** A finger that taps also moves a little. */
const LEAST_DRAG_PIXELS = 5;

/** Follows the pointer if it went down on a chip. The cursor shows where the chip would land. */
export function dragChip(box: HTMLElement, press: PointerEvent, onDrop: (edit: Edit) => void) {
  const chip = press.target instanceof Element && press.target.closest<HTMLElement>(`.${CHIP}`);
  const name = chip && chip.dataset.name;
  if (!chip || !name || press.button !== 0) return;
  press.preventDefault();
  box.focus();
  box.setPointerCapture(press.pointerId);
  const text = textOf(box);
  const start = placeOf(box, chip, 0) - textOf(chip).length;
  let place = start;

  const follow = ({ clientX, clientY }: PointerEvent) => {
    const right = clientX - press.clientX;
    const down = clientY - press.clientY;
    if (Math.hypot(right, down) < LEAST_DRAG_PIXELS && place === start) return;
    chip.classList.add("dragged");
    chip.style.translate = `${right}px ${down}px`;
    const pointedAt = placeAtPoint(box, clientX, clientY);
    place = pointedAt === undefined ? start : besideWord(text, pointedAt);
    setCursor(box, place);
  };
  const listening = new AbortController();
  const finish = (target: number) => {
    listening.abort();
    onDrop(withPlaceholderMoved(text, name, start, target));
  };
  const { signal } = listening;
  box.addEventListener("pointermove", follow, { signal });
  box.addEventListener("pointerup", () => finish(place), { signal });
  box.addEventListener("pointercancel", () => finish(start), { signal });
}
