/** Hands the worker one job at a time. A job cannot be interrupted, so to stop one is to restart. */
import { signal } from "@preact/signals";
import type { Calls, RecordsWanted, RefusedCall, WordedProblem } from "../protocol";
import { lang, say } from "../words";
import type { Files, FromWorker, ToWorker } from "./messages";
import { newWorker, supply } from "./starting";

export class Stopped extends Error {}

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

export function problemOfPage(code: string, text: string): WordedProblem {
  return { code, text, option: null, task: null, classes: [] };
}

/** What to show for anything that a job throws. */
export function problemsOf(error: unknown): WordedProblem[] {
  if (error instanceof Refused) return error.problems;
  if (error instanceof Stopped) return [problemOfPage("stopped", say("job.stopped"))];
  return [problemOfPage("unforeseen", say("job.failed", { cause: String(error) }))];
}

export const engine = signal<"starting" | "ready" | "failed">("starting");
/** Counts the workers. One does not know the pages of the one before. */
export const generation = signal(0);
export const progress = signal<{ done: number; total: number } | null>(null);

interface Job {
  message: ToWorker;
  resolve: (reply: { values: string; files: Files }) => void;
  reject: (error: Error) => void;
  /** Asked when its turn comes. */
  isWanted: () => boolean;
}

let worker: Worker | undefined;
let running: Job | undefined;
let waiting: Job[] = [];

export function startEngine(): void {
  worker?.terminate();
  running = undefined;
  progress.value = null;
  engine.value = "starting";
  try {
    const started = (worker = newWorker("engine"));
    const fail = (cause: unknown) => {
      if (worker === started) receive({ kind: "failed", cause: String(cause) });
    };
    started.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
    started.onerror = (event) => fail(event.message);
    supply(started).catch(fail);
  } catch (error) {
    receive({ kind: "failed", cause: String(error) });
  }
}

function restart(error: Error): void {
  running?.reject(error);
  startEngine();
  generation.value++;
}

/** After it has failed to start. */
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
  next();
}

function next(): void {
  while (!running && engine.value !== "starting") {
    const job = waiting.shift();
    if (!job) return;
    if (engine.value === "failed") {
      job.reject(new Refused([problemOfPage("no-engine", say("engine.failed"))]));
    } else if (job.isWanted()) {
      running = job;
      worker?.postMessage(job.message);
    } else {
      job.reject(new Stopped());
    }
  }
}

function stop(job: Job): void {
  waiting = waiting.filter((other) => other !== job);
  if (job === running) restart(new Stopped());
  else job.reject(new Stopped());
}

export interface Asking {
  isWanted?: () => boolean;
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
    const job = { message, resolve, reject, isWanted };
    signal?.addEventListener("abort", () => stop(job));
    waiting.push(job);
    if (signal?.aborted) stop(job);
    next();
  });
  const parsed = JSON.parse(reply.values) as Calls[Name]["reply"] &
    Partial<RefusedCall & RecordsWanted>;
  if (parsed.problems) throw new Refused(parsed.problems);
  if (parsed.neededPrintout) throw new RecordsNeeded(parsed.neededPrintout);
  return { ...parsed, files: reply.files };
}
