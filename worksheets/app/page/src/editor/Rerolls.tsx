import { RefreshCw } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { withTask } from "../state/sheet";
import { toast } from "../state/toast";
import { asText, withChanges } from "../state/values";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { say } from "../words";
import type { Editing } from "./editing";

interface Props {
  editing: Editing;
  task: Table;
  taskKey: string;
}

export function rerollsOf(task: Table): string[] {
  return asText(task.reroll)
    .split(/\s*,\s*/)
    .filter(Boolean);
}

/** A button for each part, which gets another puzzle while all else stays. */
export function Rerolls({ editing, task, taskKey: key }: Props) {
  const facts = editing.factsOf(key);
  const before = useRef<string[] | null>(null);
  const set = (parts: string[]) =>
    editing.openSheet.change((now) =>
      withTask(now, key, (one) => withChanges(one, { reroll: parts.length ? parts : undefined })),
    );
  const refusal = editing.problemsOf(key).find(({ code }) => code === "no-other-puzzle");
  const isBusy = editing.preview.isBusy.value;
  useEffect(() => {
    if (isBusy) return;
    // Running out of puzzles should not leave the sheet with a problem.
    if (refusal && before.current) {
      toast.value = { text: refusal.text };
      set(before.current);
    } else if (refusal) {
      // The task's options have changed, and the new ones have too few puzzles.
      editing.openSheet.amend((now) =>
        withTask(now, key, (one) => withChanges(one, { reroll: undefined })),
      );
    }
    before.current = null;
  }, [refusal, isBusy]);
  if (!facts?.varies) return null;
  const reroll = (part: string) => {
    before.current ??= rerollsOf(task);
    set([...rerollsOf(task), part]);
  };
  const isForAll = (editing.preview.result.value?.sheets.length ?? 0) > 1;
  const [, ...others] = facts.parts;
  return (
    <div class="field">
      {others.length > 0 && <span class="label">{say("tasks.another_for")}</span>}
      <div class="row">
        {facts.parts.map((part) => (
          <Button
            key={part}
            icon={RefreshCw}
            label={part ? say("tasks.another_part", { part }) : undefined}
            onClick={() => reroll(part || "a")}
          >
            {part || say("tasks.another")}
          </Button>
        ))}
      </div>
      {isForAll && <p class="hint">{say("tasks.another_for_all")}</p>}
    </div>
  );
}
