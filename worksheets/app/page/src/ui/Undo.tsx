import { Redo2, Undo2 } from "lucide";
import { useEffect } from "preact/hooks";
import type { Undoable } from "../state/undoable";
import { say } from "../words";
import { Button } from "./Button";

export function Undo<State extends object>({ of: undoable }: { of: Undoable<State> }) {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      // Text that is not yet part of the sheet has the browser's own undo.
      const isDraft = event.target instanceof Element && event.target.matches("[data-draft]");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isDraft) return;
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      if (key === "z" && !event.shiftKey) undoable.undo();
      else undoable.redo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [undoable]);
  return (
    <div class="undo">
      <Button
        icon={Undo2}
        look="quiet"
        label={say("undo")}
        disabled={!undoable.canUndo.value}
        onClick={() => undoable.undo()}
      />
      <Button
        icon={Redo2}
        look="quiet"
        label={say("redo")}
        disabled={!undoable.canRedo.value}
        onClick={() => undoable.redo()}
      />
    </div>
  );
}
