import { useId, useState } from "preact/hooks";
import type { Problem } from "../engine/protocol";
import { say } from "../words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problems } from "./Messages";

interface Props {
  title: string;
  hint: string;
  first?: string;
  problems?: Problem[];
  onUse: (text: string) => void;
  onClose: () => void;
}

export function PasteDialog({ title, hint, first = "", problems = [], onUse, onClose }: Props) {
  const [text, setText] = useState(first);
  const id = useId();
  return (
    <Dialog title={title} isSticky onClose={onClose}>
      <label for={id}>{hint}</label>
      <textarea
        id={id}
        class="code"
        rows={11}
        autofocus
        spellcheck={false}
        data-draft
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problems of={problems} />
      <div class="actions">
        <Button onClick={onClose}>{say("cancel")}</Button>
        <Button look="primary" disabled={!text.trim()} onClick={() => onUse(text)}>
          {say("file.use")}
        </Button>
      </div>
    </Dialog>
  );
}
