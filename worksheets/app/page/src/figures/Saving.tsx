import { Copy, Download } from "lucide";
import { ask, type Asking } from "../engine/client";
import type { Files } from "../engine/protocol";
import { asBlob, onlyFile, runJob, save } from "../state/jobs";
import { note } from "../state/notes";
import { Button } from "../ui/Button";
import { say } from "../words";
import type { Wish } from "./drawing";

interface Props {
  wish: Wish;
  files: Files;
  steps: number;
  disabled: boolean;
}

export function Saving({ wish, files, steps, disabled }: Props) {
  const titles = { doing: say("out.making"), failed: say("out.failed") };
  const made = (kind: string, asking: Asking, changes: object = {}) =>
    ask("saveFigure", { ...wish, kind, ...changes }, files, asking);
  const button = (label: string, kind: string, changes?: object) => (
    <Button
      icon={Download}
      disabled={disabled}
      onClick={() => void runJob(titles, async (asking) => save(await made(kind, asking, changes)))}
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
        note.value = { text: say("figures.copied") };
      } catch {
        await picture;
        note.value = { text: say("figures.not_copied") };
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
