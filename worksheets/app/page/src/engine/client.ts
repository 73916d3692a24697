/** Hands the worker one call at a time. A call cannot be interrupted, so to stop one is to restart. */
import { signal } from "@preact/signals";
import type { Calls, RecordsWanted, RefusedCall, WordedProblem } from "../protocol";
import { lang, say } from "../words";
import type { Files, FromWorker, ToWorker } from "./messages";
import { newWorker, sendPacks } from "./starting";

/** The call was cancelled, or was no longer wanted when its turn came. */
export class Stopped extends Error {}

/** The engine has answered with problems. */
export class Refused extends Error {
  constructor(readonly problems: WordedProblem[]) {
    super(problems.map((problem) => problem.text).join("\n"));
  }
}

/** The call must be made again, with the files of the printout that has this id. */
export class RecordsNeeded extends Error {
  constructor(readonly printoutId: string) {
    super();
  }
}

/** Returns a problem that the page has found itself, in the form of the engine's. */
export function problemOfPage(code: string, text: string): WordedProblem {
  return { code, text, option: null, task: null, classes: [] };
}

/** Returns the problems to show for anything that a call throws. */
export function problemsOf(error: unknown): WordedProblem[] {
  if (error instanceof Refused) return error.problems;
  if (error instanceof Stopped) return [problemOfPage("stopped", say("job.stopped"))];
  return [problemOfPage("unforeseen", say("job.failed", { cause: String(error) }))];
}

export const engine = signal<"starting" | "ready" | "failed">("starting");
/** Counts the restarts. A new worker does not know the pages of the one before. */
export const generation = signal(0);
export const progress = signal<{ done: number; total: number } | null>(null);

interface Call {
  message: ToWorker;
  resolve: (reply: { values: string; files: Files }) => void;
  reject: (error: Error) => void;
  /** Is asked when the call's turn comes. */
  isWanted: () => boolean;
}

let worker: Worker | undefined;
let running: Call | undefined;
let waiting: Call[] = [];

export function startEngine(): void {
  worker?.terminate();
  running = undefined;
  progress.value = null;
  engine.value = "starting";
  try {
    const started = newWorker("engine");
    worker = started;
    const fail = (cause: unknown) => {
      if (worker === started) receive({ kind: "failed", cause: String(cause) });
    };
    started.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
    started.onerror = (event) => fail(event.message);
    sendPacks(started).catch(fail);
  } catch (error) {
    receive({ kind: "failed", cause: String(error) });
  }
}

function restart(error: Error): void {
  running?.reject(error);
  startEngine();
  generation.value++;
}

/** Starts the engine again after it has failed to start. */
export function retryEngine(): void {
  restart(new Stopped());
}

function receive(message: FromWorker): void {
  if (message.kind === "progress") {
    progress.value = message;
    return;
  }
  if (message.kind === "failed" && engine.value === "ready") {
    restart(new Error(message.cause));
    return;
  }
  if (message.kind === "reply") running?.resolve(message);
  else engine.value = message.kind;
  running = undefined;
  progress.value = null;
  startNext();
}

/** Starts the first waiting call that is still wanted, if the worker is free. */
function startNext(): void {
  while (!running && engine.value !== "starting") {
    const call = waiting.shift();
    if (!call) return;
    if (engine.value === "failed") {
      call.reject(new Refused([problemOfPage("no-engine", say("engine.failed"))]));
    } else if (call.isWanted()) {
      running = call;
      worker?.postMessage(call.message);
    } else {
      call.reject(new Stopped());
    }
  }
}

function stop(call: Call): void {
  waiting = waiting.filter((other) => other !== call);
  if (call === running) restart(new Stopped());
  else call.reject(new Stopped());
}

/** The two ways to give up a call. */
export interface Asking {
  /** If this returns false when the call's turn comes, the call is dropped. */
  isWanted?: () => boolean;
  /** Stops the call even while it runs, which restarts the engine. */
  signal?: AbortSignal;
}

export type ReplyTo<Name extends keyof Calls> = Calls[Name]["reply"] & { files: Files };

/** Makes a call to the bridge. Throws `Refused`, `Stopped` or `RecordsNeeded`. */
export async function ask<Name extends keyof Calls>(
  name: Name,
  values: Calls[Name]["arguments"],
  files: Files = {},
  { isWanted = () => true, signal }: Asking = {},
): Promise<ReplyTo<Name>> {
  const json = JSON.stringify({ lang: lang.peek(), ...values });
  const message: ToWorker = { kind: "call", name, values: json, files };
  const reply = await new Promise<{ values: string; files: Files }>((resolve, reject) => {
    const call = { message, resolve, reject, isWanted };
    signal?.addEventListener("abort", () => stop(call));
    waiting.push(call);
    if (signal?.aborted) stop(call);
    startNext();
  });
  const parsed = JSON.parse(reply.values) as Calls[Name]["reply"] &
    Partial<RefusedCall & RecordsWanted>;
  if (parsed.problems) throw new Refused(parsed.problems);
  if (parsed.neededPrintout) throw new RecordsNeeded(parsed.neededPrintout);
  return { ...parsed, files: reply.files };
}
