/** The messages above the pages. */
import type { Problem } from "../engine/protocol";
import { withNamesOf } from "../state/pupils";
import type { Work } from "../state/work";
import { Button } from "../ui/Button";
import { Notices, Problems } from "../ui/Messages";
import { say } from "../words";
import type { Editing } from "./editing";
import { changedSince } from "./output";
import { panelOf } from "./settings";

export interface Props {
  editing: Editing;
  onShowControls: () => void;
}

export function Trouble({ editing, onShowControls }: Props) {
  const problems = editing.preview.problems.value.filter(({ code }) => code !== "no-engine");
  const [first] = problems;
  if (!first) return null;
  const show = (problem: Problem) => {
    onShowControls();
    editing.panel.value = panelOf(problem) ?? "tasks";
    const key = editing.work.keys[(problem.task ?? 0) - 1];
    if (key) editing.chosen.value = { key };
  };
  if (panelOf(first)) {
    return (
      <Problems of={[{ text: `${say("pages.outdated")} ${first.text}` }]}>
        <Button onClick={() => show(first)}>{say("pages.show_problem")}</Button>
      </Problems>
    );
  }
  return (
    <Problems of={problems}>
      {["stopped", "unforeseen"].includes(first.code) && (
        <Button onClick={() => editing.preview.again()}>{say("again")}</Button>
      )}
    </Problems>
  );
}

export function Reminders({ editing, onShowControls }: Props) {
  const { sheet, work } = editing;
  const last = sheet.handedOut.value;
  const goBack = (old: Work) =>
    sheet.change((now) => ({ ...withNamesOf(old, now), keepsNames: now.keepsNames }));
  const addNames = () => {
    onShowControls();
    editing.panel.value = "class";
  };
  return (
    <>
      {work.isNameless && editing.panel.value !== "class" && (
        <Notices of={[{ text: say("class.lost", { count: work.pupils.length }) }]}>
          <Button onClick={addNames}>{say("class.add_names")}</Button>
        </Notices>
      )}
      {last && (
        <Notices of={changedSince(sheet).map((text) => ({ text }))}>
          <Button onClick={() => goBack(last.work)}>{say("out.go_back")}</Button>
        </Notices>
      )}
    </>
  );
}
