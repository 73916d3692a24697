import { useEffect, useState } from "preact/hooks";
import { engine, progress } from "../engine/client";
import { failure, job } from "../state/jobs";
import { say } from "../words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problems } from "./Messages";

// Shorter waits pass without a sign, which would only flicker.
const QUIET_UPDATE_MS = 700;
const QUIET_JOB_MS = 250;

/** Tells whether something has been on for at least this long. */
function useLasting(isOn: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = isOn ? setTimeout(() => setLasted(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && hasLasted;
}

function Bar({ label }: { label: string }) {
  const now = progress.value;
  if (!now || now.total < 2) return <progress aria-label={label} />;
  return <progress aria-label={label} value={now.done} max={now.total} />;
}

/** Floats over a preview that takes a while. */
export function Updating({ isBusy, onStop }: { isBusy: boolean; onStop: () => void }) {
  const isStarting = engine.value === "starting";
  if (!useLasting(isBusy, isStarting ? 0 : QUIET_UPDATE_MS)) return null;
  const label = say(isStarting ? "engine.starting" : "job.updating");
  return (
    <div class="updating" role="status">
      <span>{label}</span>
      <Bar label={label} />
      {!isStarting && <Button onClick={onStop}>{say("cancel")}</Button>}
    </div>
  );
}

export function JobDialogs() {
  const running = job.value;
  const failed = failure.value;
  const isShown = useLasting(running !== null, QUIET_JOB_MS);
  if (running && isShown) {
    return (
      <Dialog key="job" title={running.title} size="small" isSticky onClose={running.cancel}>
        <Bar label={running.title} />
        <div class="actions">
          <Button onClick={running.cancel}>{say("cancel")}</Button>
        </div>
      </Dialog>
    );
  }
  if (!failed) return null;
  const close = () => (failure.value = null);
  return (
    <Dialog key="failure" title={failed.title} size="small" onClose={close}>
      <Problems of={failed.problems} />
      <div class="actions">
        <Button look="primary" onClick={close}>
          {say("ok")}
        </Button>
      </div>
    </Dialog>
  );
}
