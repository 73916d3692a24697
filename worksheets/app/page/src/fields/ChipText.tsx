/** A text field in which the puzzle's values are chips, with a button for each value below it. */
import { TextCursorInput } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { UsualSentence } from "../protocol";
import { Button } from "../ui/Button";
import { lang, say } from "../words";
import { draw, selectionIn, setCursor, shows, textOf } from "./chipBox";
import { dragChip } from "./chipDragging";
import {
  type Edit,
  piecesOf,
  placeholder,
  type Span,
  withPlaceholderInserted,
  withPlaceholderMoved,
  withSpanReplaced,
} from "./placeholders";
import "../style/chips.css";

interface Props {
  text: string;
  values: UsualSentence["values"];
  /** Shown in grey while the text is empty. */
  whileEmpty: string;
  /** The attributes that name the field and tie it to its hint and problem. */
  link: Record<string, string | boolean>;
  onChange: (text: string) => void;
}

export function ChipText({ text, values, whileEmpty, link, onChange }: Props) {
  const field = useRef<HTMLDivElement>(null);
  // A value's button takes the focus, so the cursor's last place is kept here.
  const selected = useRef<Span | undefined>(undefined);
  const labels = new Map(values.map(({ name, labels }) => [name, labels[lang.value] ?? name]));
  const names = [...labels.keys()];

  useLayoutEffect(() => {
    const box = field.current;
    const pieces = piecesOf(text, names);
    if (!box || shows(box, pieces, labels)) return;
    const cursor = document.activeElement === box ? selectionIn(box) : undefined;
    const growth = text.length - textOf(box).length;
    draw(box, pieces, labels);
    selected.current = undefined;
    if (cursor) setCursor(box, cursor.end + growth);
  });

  const noteCursor = () => {
    selected.current = (field.current && selectionIn(field.current)) ?? selected.current;
  };

  const apply = (edit: Edit) => {
    const box = field.current;
    if (!box) return;
    draw(box, piecesOf(edit.text, names), labels);
    box.focus();
    setCursor(box, edit.cursor);
    selected.current = { start: edit.cursor, end: edit.cursor };
    if (edit.text !== text) onChange(edit.text);
  };
  const atEnd = { start: text.length, end: text.length };
  const selection = () => (field.current && selectionIn(field.current)) ?? atEnd;
  const type = (added: string) => apply(withSpanReplaced(text, selection(), added));

  const putAtCursor = (name: string) => {
    // In Safari, a button does not take the focus.
    if (document.activeElement === field.current) noteCursor();
    const start = text.indexOf(placeholder(name));
    if (start < 0) apply(withPlaceholderInserted(text, selected.current ?? atEnd, name));
    else apply(withPlaceholderMoved(text, name, start, selected.current?.end ?? start));
  };
  // The clipboard gets a chip as its placeholder, so that pasting makes it a chip again.
  const copy = (event: ClipboardEvent) => {
    const { start, end } = selection();
    event.preventDefault();
    if (start < end) event.clipboardData?.setData("text/plain", text.slice(start, end));
  };

  return (
    <div class="chip-text">
      <div class="while-empty" aria-hidden="true" hidden={text !== ""}>
        {whileEmpty}
      </div>
      <div
        {...link}
        ref={field}
        class="words"
        role="textbox"
        aria-multiline="true"
        aria-placeholder={whileEmpty}
        contentEditable="plaintext-only"
        tabIndex={0}
        onInput={({ currentTarget }) => onChange(textOf(currentTarget))}
        onBeforeInput={(event) => {
          // Each browser would make a line break of other elements.
          if (!["insertParagraph", "insertLineBreak"].includes(event.inputType)) return;
          event.preventDefault();
          type("\n");
        }}
        onBlur={noteCursor}
        onCopy={copy}
        onCut={(event) => {
          copy(event);
          type("");
        }}
        onPaste={(event) => {
          event.preventDefault();
          type((event.clipboardData?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n"));
        }}
        // The browser's own dragging of selected text would turn its chips into their labels.
        onDragStart={(event) => event.preventDefault()}
        onPointerDown={(event) => dragChip(event.currentTarget, event, apply)}
      />
      {values.length > 0 && (
        <div class="values" role="group" aria-label={say("field.values")}>
          {[...labels].map(([name, label]) => (
            <Button
              key={name}
              look="chip"
              icon={TextCursorInput}
              label={say("field.put_value", { label })}
              onClick={() => putAtCursor(name)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
