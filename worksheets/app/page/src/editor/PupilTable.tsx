import { Plus, X } from "lucide";
import { useRef } from "preact/hooks";
import type { Pupil, Skipped } from "../engine/protocol";
import { withPupil, withSheets } from "../state/pupils";
import { setting } from "../state/work";
import { Button } from "../ui/Button";
import { Notices } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";

const NAMESAKES = "namesakes";
const NOBODY: Pupil = { name: "", level: null, group: "" };

function Row({ editing, pupil, index }: { editing: Editing; pupil: Pupil; index: number }) {
  const { sheet, work } = editing;
  const edit = (changes: Partial<Pupil>) =>
    sheet.change(
      (now) => withPupil(now, index, changes),
      `pupil/${index}/${Object.keys(changes).join()}`,
    );
  const remove = () =>
    sheet.change((now) => ({ ...now, pupils: now.pupils.filter((_, at) => at !== index) }));
  const name = pupil.name || String(index + 1);
  const preview = editing.preview.result.value;
  const seat = pupil.name.trim() ? withSheets(work.pupils.slice(0, index)).length : -1;
  const isTwice = preview?.namesakes.includes(seat);
  // Those without a group of their own get one in turn.
  const dealt = setting(work, "groups") ? preview?.sheets[seat]?.group : "";
  return (
    <tr>
      <td>
        <input
          type="text"
          dir="auto"
          class={isTwice ? "twice" : undefined}
          aria-describedby={isTwice ? NAMESAKES : undefined}
          spellcheck={false}
          aria-label={say("class.name_of", { number: index + 1 })}
          // A name that was typed here might belong to another row. The box above finds the right one.
          readOnly={pupil.keptTag !== undefined && !work.goesByOrder}
          value={pupil.name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
        />
      </td>
      <td>
        <select
          aria-label={say("class.level_of", { name })}
          value={pupil.level ?? ""}
          onChange={(event) => edit({ level: event.currentTarget.value || null })}
        >
          <option value="">–</option>
          {language.value.levels.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </td>
      <td>
        <input
          type="text"
          aria-label={say("class.group_of", { name })}
          placeholder={dealt}
          value={pupil.group}
          onInput={(event) => edit({ group: event.currentTarget.value })}
        />
      </td>
      <td>
        <Button icon={X} look="quiet" label={say("class.remove", { name })} onClick={remove} />
      </td>
    </tr>
  );
}

function LeftOut({ editing: { work, sheet } }: { editing: Editing }) {
  const add = (row: Skipped) =>
    sheet.change((now) => ({
      ...now,
      pupils: [...now.pupils, { ...NOBODY, name: row.text }],
      skipped: now.skipped.filter((other) => other !== row),
    }));
  if (!work.skipped.length) return null;
  return (
    <details class="left-out" open={work.skipped.length <= 5}>
      <summary>{say("class.left_out", { count: work.skipped.length })}</summary>
      <ul>
        {work.skipped.map((row, index) => (
          <li key={index}>
            <span>
              <bdi>{row.text}</bdi>
              <span class="facts">{say("class.row", { number: row.row, reason: row.reason })}</span>
            </span>
            <Button
              icon={Plus}
              look="quiet"
              label={say("class.add_anyway", { text: row.text })}
              onClick={() => add(row)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function PupilTable({ editing }: { editing: Editing }) {
  const body = useRef<HTMLTableSectionElement>(null);
  const notices = editing.preview.result.value?.notices ?? [];
  const add = () => {
    editing.sheet.change((now) => ({ ...now, pupils: [...now.pupils, NOBODY] }));
    requestAnimationFrame(() => body.current?.lastElementChild?.querySelector("input")?.focus());
  };
  return (
    <>
      <LeftOut editing={editing} />
      <table class="pupils">
        <thead>
          <tr>
            <th>{say("class.name")}</th>
            <th>{say("class.level")}</th>
            <th colSpan={2}>{say("class.group")}</th>
          </tr>
        </thead>
        <tbody ref={body}>
          {editing.work.pupils.map((pupil, index) => (
            <Row key={index} editing={editing} pupil={pupil} index={index} />
          ))}
        </tbody>
      </table>
      {/* Above the table, it would move the name that is being typed. */}
      <Notices id={NAMESAKES} of={notices.filter(({ code }) => code === "pupil-twice")} />
      <div class="row">
        <Button icon={Plus} look="quiet" onClick={add}>
          {say("class.add")}
        </Button>
      </div>
    </>
  );
}
