import { RefreshCw } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import type { Sheet } from "../state/sheet";
import { rerollsOf, withRerolls } from "../state/tasks";
import { toast } from "../state/toast";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { say } from "../words";
import type { Editing } from "./editing";

interface Props {
  editing: Editing;
  task: Table;
  taskKey: string;
}

/** The last clicks, for as long as the preview has not confirmed that they found puzzles. */
interface Clicks {
  before: Sheet;
  rerollsBefore: string[];
  after: Sheet;
}

/** A button for each part, which gets another puzzle while all else stays. */
export function Rerolls({ editing, task, taskKey: key }: Props) {
  const facts = editing.factsOf(key);
  const { openSheet } = editing;
  const unconfirmed = useRef<Clicks | null>(null);
  const set = (parts: string[]) => openSheet.change((now) => withRerolls(now, key, parts));
  const refusal = editing.problemsOf(key).find(({ code }) => code === "no-other-puzzle");
  const isBusy = editing.preview.isBusy.value;
  useEffect(() => {
    if (isBusy) return;
    // Running out of puzzles should not leave the sheet with a problem.
    const clicks = unconfirmed.current;
    if (refusal && clicks) {
      toast.value = { text: refusal.text };
      if (clicks.after === editing.sheet) openSheet.returnTo(clicks.before);
      else set(clicks.rerollsBefore);
    } else if (refusal) {
      // The task's options have changed, and the new ones have too few puzzles.
      openSheet.amend((now) => withRerolls(now, key, []));
    }
    unconfirmed.current = null;
  }, [refusal, isBusy]);
  if (!facts?.varies) return null;
  const reroll = (part: string) => {
    const earlier = unconfirmed.current;
    // Another change between two clicks must not be taken back with them.
    const before = earlier?.after === editing.sheet ? earlier.before : editing.sheet;
    const rerollsBefore = earlier?.rerollsBefore ?? rerollsOf(task);
    set([...rerollsOf(task), part]);
    unconfirmed.current = { before, rerollsBefore, after: editing.sheet };
  };
  const isForAll = (editing.preview.result.value?.sheets.length ?? 0) > 1;
  return (
    <div class="field">
      {facts.parts.length > 1 && <span class="label">{say("tasks.another_for")}</span>}
      <div class="row">
        {facts.partNames.map((part, index) => (
          <Button
            key={part}
            icon={RefreshCw}
            label={part ? say("tasks.another_part", { part }) : undefined}
            onClick={() => reroll(facts.parts[index] || "a")}
          >
            {part || say("tasks.another")}
          </Button>
        ))}
      </div>
      {isForAll && <p class="hint">{say("tasks.another_for_all")}</p>}
    </div>
  );
}
