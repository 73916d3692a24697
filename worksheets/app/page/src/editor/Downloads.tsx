import { Download } from "lucide";
import type { ComponentChildren } from "preact";
import { fieldsNamed } from "../fields/binding";
import { Form } from "../fields/Form";
import { hasRealNames } from "../state/pupils";
import { filesOf } from "../state/sheet";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notices } from "../ui/Messages";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { download, type DownloadContent, type Suffix, whatPupilsFileHolds } from "./makingFiles";
import { AMONG_DOWNLOADS, sheetBinding } from "./sheetSettings";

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
  const button = (
    title: string,
    content: DownloadContent,
    kind: string,
    suffix: Suffix = ".pdf",
  ) => (
    <Button
      icon={Download}
      label={`${title}: ${kind}`}
      onClick={() => {
        onClose();
        void download(openSheet, content, suffix);
      }}
    >
      {kind}
    </Button>
  );
  const pdfAndWord = (title: string, text: string, content: DownloadContent) => (
    <Offer title={title} text={text}>
      {button(title, content, "PDF")}
      {button(title, content, "Word", ".docx")}
    </Offer>
  );
  const withNames = hasRealNames(sheet) ? ` ${say("out.with_names")}` : "";
  const needsZip = sheet.pupils.length > 0 || Object.keys(filesOf(sheet)).length > 0;
  return (
    <Dialog title={say("out.title")} onClose={onClose}>
      <ul class="offers">
        {pdfAndWord(say("out.sheet"), say("out.sheet_text"), "sheet")}
        {hasKey && pdfAndWord(say("out.key"), say("out.key_text"), "key")}
        {hasKey && pdfAndWord(say("out.hints"), say("out.hints_text"), "hints")}
        <Offer
          title={say("out.recipe")}
          text={say("out.recipe_text") + (withNames && ` ${say("out.without_names")}`)}
        >
          {button(say("out.recipe"), "recipe", needsZip ? "ZIP" : say("out.file"))}
        </Offer>
        <Offer title={say("out.all")} text={say("out.all_text") + withNames}>
          {button(say("out.all"), "all", "ZIP")}
        </Offer>
      </ul>
      <Notices of={[{ text: whatPupilsFileHolds(sheet) }]} />
      <Form
        fields={fieldsNamed(language.value.sheet, AMONG_DOWNLOADS)}
        binding={sheetBinding(editing)}
      />
    </Dialog>
  );
}
