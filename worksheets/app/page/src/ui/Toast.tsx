import { X } from "lucide";
import { useEffect } from "preact/hooks";
import { toast } from "../state/toast";
import { say } from "../words";
import { Button } from "./Button";

const READING_MS = 7000;

export function Toast() {
  const shown = toast.value;
  const close = () => (toast.value = null);
  useEffect(() => {
    if (!shown) return undefined;
    const time = READING_MS * (1 + (shown.details?.length ?? 0) + (shown.action ? 1 : 0));
    // The timer is cleared only after the next paint, so it can outlive its message.
    const timer = setTimeout(() => toast.peek() === shown && close(), time);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast-place" role="status">
      {shown && (
        <div class="toast">
          <div>
            <p>
              <strong>{shown.text}</strong>
            </p>
            {shown.details?.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          {shown.action && (
            <Button
              onClick={() => {
                close();
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </Button>
          )}
          <Button icon={X} look="quiet" label={say("close")} onClick={close} />
        </div>
      )}
    </div>
  );
}
