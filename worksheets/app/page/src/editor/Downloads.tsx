import { Download } from "lucide";
import type { ComponentChildren } from "preact";
import { fieldsNamed, Form } from "../fields/Form";
import { filesOf } from "../state/sheet";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notices } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { download, type Part, type Suffix, whatItHolds } from "./makingFiles";
import { sheetBinding } from "./sheetSettings";

interface Props {
  editing: Editing;
  hasKey: boolean;
  onClose: () => void;
}

function Offer(props: { title: string; text: string; children: ComponentChildren }) {
  return (
    <li>
      <div>
        <strong>{props.title}</strong>
        <p class="hint">{props.text}</p>
      </div>
      <div class="row">{props.children}</div>
    </li>
  );
}

export function Downloads({ editing, hasKey, onClose }: Props) {
  const { sheet, openSheet } = editing;
  const button = (title: string, part: Part, kind: string, suffix: Suffix = ".pdf") => (
    <Button
      icon={Download}
      label={`${title}: ${kind}`}
      onClick={() => {
        onClose();
        download(openSheet, part, suffix);
      }}
    >
      {kind}
    </Button>
  );
  const both = (title: string, text: string, part: Part) => (
    <Offer title={title} text={text}>
      {button(title, part, "PDF")}
      {button(title, part, "Word", ".docx")}
    </Offer>
  );
  const withNames = sheet.pupils.length && !sheet.isNameless ? ` ${say("out.with_names")}` : "";
  const isSeveral = sheet.pupils.length > 0 || Object.keys(filesOf(sheet)).length > 0;
  return (
    <Dialog title={say("out.title")} onClose={onClose}>
      <ul class="offers">
        {both(say("out.sheet"), say("out.sheet_text"), "sheet")}
        {hasKey && both(say("out.key"), say("out.key_text"), "key")}
        {hasKey && both(say("out.hints"), say("out.hints_text"), "hints")}
        <Offer
          title={say("out.recipe")}
          text={say("out.recipe_text") + (withNames && ` ${say("out.without_names")}`)}
        >
          {button(say("out.recipe"), "recipe", isSeveral ? "ZIP" : say("out.file"))}
        </Offer>
        <Offer title={say("out.all")} text={say("out.all_text") + withNames}>
          {button(say("out.all"), "all", "ZIP")}
        </Offer>
      </ul>
      <Notices of={[{ text: whatItHolds(sheet) }]} />
      <Form
        fields={fieldsNamed(language.value.sheet, ["figures"])}
        binding={sheetBinding(editing)}
      />
    </Dialog>
  );
}
