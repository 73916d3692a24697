import { engine, retryEngine } from "../engine/client";
import { storageState } from "../state/database";
import { say } from "../words";
import { Button } from "./Button";
import { Notices, Problems } from "./Messages";

/** What is wrong with the browser, and not with a sheet. */
export function Warnings() {
  const warnings = { fine: "", blocked: say("storage.blocked"), full: say("storage.full") };
  const text = warnings[storageState.value];
  return (
    <div class="warnings">
      {engine.value === "failed" && (
        <Problems of={[{ text: say("engine.failed") }]}>
          <Button onClick={retryEngine}>{say("again")}</Button>
        </Problems>
      )}
      {text && <Notices of={[{ text }]} />}
    </div>
  );
}
