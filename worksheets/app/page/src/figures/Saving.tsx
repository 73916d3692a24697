import { Copy, Download } from "lucide";
import { ask, type Asking } from "../engine/client";
import type { Files } from "../engine/messages";
import type { SaveFigureArguments, ShowFigureArguments } from "../protocol";
import { asBlob, onlyFile, runJob, saveFile } from "../state/jobs";
import { toast } from "../state/toast";
import { Button } from "../ui/Button";
import { say } from "../words";

type Kind = SaveFigureArguments["kind"];
type Changes = Partial<SaveFigureArguments>;

interface Props {
  wish: ShowFigureArguments;
  files: Files;
  steps: number;
  disabled: boolean;
}

export function Saving({ wish, files, steps, disabled }: Props) {
  const titles = { doing: say("out.making"), failed: say("out.failed") };
  const made = (kind: Kind, asking: Asking, changes: Changes = {}) =>
    ask("saveFigure", { ...wish, kind, ...changes }, files, asking);
  const button = (label: string, kind: Kind, changes?: Changes) => (
    <Button
      icon={Download}
      disabled={disabled}
      onClick={() =>
        void runJob(titles, async (asking) => saveFile(await made(kind, asking, changes)))
      }
    >
      {label}
    </Button>
  );
  const copy = () =>
    void runJob(titles, async (asking) => {
      const picture = made("png", asking).then((reply) => asBlob(onlyFile(reply.files)));
      try {
        // Begun within the click, since Safari allows it only then.
        await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
        toast.value = { text: say("figures.copied") };
      } catch {
        await picture;
        toast.value = { text: say("figures.not_copied") };
      }
    });
  const asDeck = { step: null, options: { ...wish.options, layout: "slides" } };
  return (
    <div class="row">
      <Button icon={Copy} look="primary" disabled={disabled} onClick={copy}>
        {say("figures.copy")}
      </Button>
      {button("PNG", "png")}
      {button("SVG", "svg")}
      {button("PDF", "pdf")}
      {steps > 1 && button(say("figures.all_png"), "png", { step: null })}
      {steps > 1 && wish.options.steps && button(say("figures.slides"), "pdf", asDeck)}
    </div>
  );
}
