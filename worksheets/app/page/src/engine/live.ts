/** Keeps a result up to date with what the teacher types. Only the newest wish counts. */
import { batch, signal } from "@preact/signals";
import type { WordedProblem } from "../protocol";
import { type Asking, problemsOf } from "./client";

/** A restart takes about this long, so an outdated job may go on for as long. */
const PATIENCE_MS = 2500;
const TYPING_PAUSE_MS = 160;

let lastKey = 0;
addEventListener(
  "input",
  (event) => {
    if (event instanceof InputEvent) lastKey = performance.now();
  },
  { capture: true },
);

export class Live<Result> {
  /** The last one that could be made. It stays while a newer one is refused or in the making. */
  readonly result = signal<Result | null>(null);
  readonly problems = signal<WordedProblem[]>([]);
  readonly isBusy = signal(false);
  private newest: { control: AbortController; isDone: boolean } | undefined;
  private last: (() => void) | undefined;

  want(make: (asking: Asking) => Promise<Result>): void {
    this.last = () => this.want(make);
    this.retire();
    const own = { control: new AbortController(), isDone: false };
    this.newest = own;
    const isWanted = () => own === this.newest;
    const pause = Math.max(0, lastKey + TYPING_PAUSE_MS - performance.now());
    this.isBusy.value = true;
    void (async () => {
      let result = null;
      let problems: WordedProblem[] = [];
      try {
        if (pause) await new Promise((resume) => setTimeout(resume, pause));
        result = await make({ isWanted, signal: own.control.signal });
      } catch (error) {
        problems = problemsOf(error);
      }
      own.isDone = true;
      if (!isWanted()) return;
      batch(() => {
        this.result.value = result ?? this.result.peek();
        this.problems.value = problems;
        this.isBusy.value = false;
      });
    })();
  }

  stop(): void {
    this.newest?.control.abort();
  }

  again(): void {
    this.last?.();
  }

  /** For a new worker. What was stopped or has failed is not tried again unasked. */
  refresh(): void {
    setTimeout(() => {
      const isSound = this.problems.peek().every(({ code }) => code === "no-engine");
      if (isSound && !this.isBusy.peek()) this.again();
    });
  }

  clear(): void {
    this.retire();
    this.newest = this.last = undefined;
    this.result.value = null;
    this.problems.value = [];
    this.isBusy.value = false;
  }

  private retire(): void {
    const outdated = this.newest;
    setTimeout(() => {
      if (!outdated?.isDone) outdated?.control.abort();
    }, PATIENCE_MS);
  }
}
