/** Text that is typed but not used yet outlasts its box, as when a dialog is closed by mistake. */
import { useState } from "preact/hooks";

const drafts = new Map<string, string>();

export function useDraft(key: string, first = ""): [string, (text: string) => void] {
  const [text, setText] = useState(drafts.get(key) ?? first);
  const change = (next: string) => {
    drafts.set(key, next);
    setText(next);
  };
  return [text, change];
}

export function forgetDraft(key: string): void {
  drafts.delete(key);
}
