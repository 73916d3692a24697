import { FileText, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import type { Kept } from "../state/migrations";
import { note } from "../state/notes";
import { keepNamesInPrintouts } from "../state/printouts";
import { addressOf } from "../state/session";
import { forgetSheet, keepSheet, kept } from "../state/storage";
import { titleOf } from "../state/work";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { dateAndTime, language, say } from "../words";

const AT_FIRST = 4;

function remove({ work }: Kept): void {
  forgetSheet(work.id);
  // Its printouts stay, but there would be no box left to take their names out.
  void keepNamesInPrintouts(work.id, false);
  const putBack = () => {
    keepSheet(work);
    void keepNamesInPrintouts(work.id, work.keepsNames);
  };
  note.value = {
    text: say("start.deleted", { title: titleOf(work) }),
    action: { label: say("undo"), run: putBack },
  };
}

function Entry({ one }: { one: Kept }) {
  const { work } = one;
  const picture = language.value.templates.find(({ name }) => name === work.template)?.picture;
  return (
    <li>
      <a href={addressOf(work)}>
        {picture ? <img src={picture} alt="" /> : <Icon of={FileText} />}
        <span>
          <strong>{titleOf(work)}</strong>
          <span class="facts">{dateAndTime(one.time)}</span>
        </span>
      </a>
      <Button
        icon={Trash2}
        look="quiet"
        label={say("start.delete", { title: titleOf(work) })}
        onClick={() => remove(one)}
      />
    </li>
  );
}

export function Recent() {
  const [showsAll, setShowsAll] = useState(false);
  const all = kept.value;
  if (!all.length) return null;
  return (
    <section aria-labelledby="recent">
      <div class="row spread">
        <h2 id="recent">{say("start.recent")}</h2>
        {all.length > AT_FIRST && !showsAll && (
          <Button look="quiet" onClick={() => setShowsAll(true)}>
            {say("start.show_all", { count: all.length })}
          </Button>
        )}
      </div>
      <ul class="recent">
        {all.slice(0, showsAll ? undefined : AT_FIRST).map((one) => (
          <Entry key={one.work.id} one={one} />
        ))}
      </ul>
    </section>
  );
}
