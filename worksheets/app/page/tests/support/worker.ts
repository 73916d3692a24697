/** A stand-in for the engine's worker. A test says how each call is answered. */
import type { Files, FromWorker, ToWorker } from "../../src/engine/messages";
import type { Calls, RecordsWanted, RefusedCall } from "../../src/protocol";

type Name = keyof Calls;
type Answer<Call extends Name> =
  (Calls[Call]["reply"] & { files?: Files }) | RefusedCall | RecordsWanted;
type Answerer<Call extends Name> = (
  values: Calls[Call]["arguments"],
  files: Files,
) => Answer<Call> | Promise<Answer<Call>>;

/** How each call is answered. A name's tag is its letters' codes, so it does not show the name. */
export const answers: { [Call in Name]?: Answerer<Call> } = {
  tags: ({ names }) => ({ tags: names.map(tagFor) }),
};

export function tagFor(name: string): string {
  return Buffer.from(name.trim().toLowerCase()).toString("hex");
}

export const callLog: { name: string; values: unknown; files: Files }[] = [];

/** Returns the values of the calls with this name, from the first. */
export function callsTo<Call extends Name>(name: Call): Calls[Call]["arguments"][] {
  const calls = callLog.filter((call) => call.name === name);
  return calls.map(({ values }) => values as Calls[Call]["arguments"]);
}

export class FakeWorker {
  onmessage: ((event: { data: FromWorker }) => void) | undefined;

  postMessage(message: ToWorker): void {
    if (message.kind === "start") this.onmessage?.({ data: { kind: "ready" } });
    if (message.kind === "call") void this.answer(message.name, message.values, message.files);
  }

  terminate(): void {
    this.onmessage = undefined;
  }

  private async answer(name: string, json: string, given: Files): Promise<void> {
    const values: unknown = JSON.parse(json);
    callLog.push({ name, values, files: given });
    const answerer = answers[name as Name] as (values: unknown, files: Files) => unknown;
    const { files = {}, ...reply } = (await answerer(values, given)) as { files?: Files };
    this.onmessage?.({ data: { kind: "reply", values: JSON.stringify(reply), files } });
  }
}
