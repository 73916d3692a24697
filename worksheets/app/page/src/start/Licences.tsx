import { pageData } from "../pageData";
import { Dialog } from "../ui/Dialog";
import { say } from "../words";

export function Licences({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={say("start.licences", { version: pageData.version })} onClose={onClose}>
      <p>{say("start.bundled")}</p>
      <div>
        {pageData.licences.map(({ name, text }) => (
          <details key={name}>
            <summary>{name}</summary>
            <pre lang="en">{text}</pre>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
