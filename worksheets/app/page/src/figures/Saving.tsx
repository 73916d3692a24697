import { Copy, Download } from "lucide";
import { ask, type Asking } from "../engine/client";
import type { Files } from "../engine/messages";
import type { SaveFigureArguments, ShowFigureArguments } from "../protocol";
import { runFileJob } from "../state/jobs";
import { asBlob, onlyFileOf, saveFile } from "../state/savingFiles";
import { toast } from "../state/toast";
import { Button } from "../ui/Button";
import { say } from "../words";

type Kind = SaveFigureArguments["kind"];
type Changes = Partial<SaveFigureArguments>;

interface Props {
  shown: ShowFigureArguments;
  files: Files;
  steps: number;
  disabled: boolean;
}

export function Saving({ shown, files, steps, disabled }: Props) {
  const makeFile = (kind: Kind, asking: Asking, changes: Changes = {}) =>
    ask("saveFigure", { ...shown, kind, ...changes }, files, asking);
  const button = (label: string, kind: Kind, changes?: Changes) => (
    <Button
      icon={Download}
      disabled={disabled}
      onClick={() =>
        void runFileJob(async (asking) => saveFile(await makeFile(kind, asking, changes)))
      }
    >
      {label}
    </Button>
  );
  const copy = () =>
    void runFileJob(async (asking) => {
      const picture = makeFile("png", asking).then((reply) => asBlob(onlyFileOf(reply.files)));
      try {
        // The write begins within the click, since Safari allows it only then.
        await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
        toast.value = { text: say("figures.copied") };
      } catch {
        // If the picture itself failed, this throws its problem.
        await picture;
        toast.value = { text: say("figures.not_copied") };
      }
    });
  const asSlides = { step: null, options: { ...shown.options, layout: "slides" } };
  return (
    <div class="row">
      <Button icon={Copy} look="primary" disabled={disabled} onClick={copy}>
        {say("figures.copy")}
      </Button>
      {button("PNG", "png")}
      {button("SVG", "svg")}
      {button("PDF", "pdf")}
      {steps > 1 && button(say("figures.all_png"), "png", { step: null })}
      {steps > 1 && shown.options.steps && button(say("figures.slides"), "pdf", asSlides)}
    </div>
  );
}
