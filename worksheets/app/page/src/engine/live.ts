/** Keeps a result up to date with what the teacher types. Only the newest attempt counts. */
import { batch, signal } from "@preact/signals";
import type { WordedProblem } from "../protocol";
import { type Asking, generation, problemsOf } from "./client";

/** A restart takes about this long, so an outdated call may go on for as long. */
const PATIENCE_MS = 2500;
const TYPING_PAUSE_MS = 160;

let lastKeyTime = 0;
addEventListener(
  "input",
  (event) => {
    if (event instanceof InputEvent) lastKeyTime = performance.now();
  },
  { capture: true },
);

interface Attempt<Result> {
  make: (asking: Asking) => Promise<Result>;
  control: AbortController;
  isDone: boolean;
}

export class Live<Result> {
  /** The last result that could be made. It stays while a newer one is refused or in the making. */
  readonly result = signal<Result | null>(null);
  readonly problems = signal<WordedProblem[]>([]);
  readonly isBusy = signal(false);
  private newest: Attempt<Result> | undefined;

  /** Makes a new result, in place of any that is in the making. */
  want(make: Attempt<Result>["make"]): void {
    this.retireNewest();
    this.newest = { make, control: new AbortController(), isDone: false };
    this.isBusy.value = true;
    void this.run(this.newest);
  }

  stop(): void {
    this.newest?.control.abort();
  }

  /** Repeats the newest attempt. */
  again(): void {
    if (this.newest) this.want(this.newest.make);
  }

  /**
   * Makes the result again whenever the engine restarts, unless it was stopped or has failed.
   * Returns a function that ends this.
   */
  followRestarts(): () => void {
    const first = generation.peek();
    return generation.subscribe((current) => {
      if (current === first) return;
      // The attempt that caused the restart must first report its end.
      setTimeout(() => {
        const isSound = this.problems.peek().every(({ code }) => code === "no-engine");
        if (isSound && !this.isBusy.peek()) this.again();
      });
    });
  }

  clear(): void {
    this.retireNewest();
    this.newest = undefined;
    this.result.value = null;
    this.problems.value = [];
    this.isBusy.value = false;
  }

  private async run(attempt: Attempt<Result>): Promise<void> {
    const isWanted = () => attempt === this.newest;
    const pause = lastKeyTime + TYPING_PAUSE_MS - performance.now();
    let result = null;
    let problems: WordedProblem[] = [];
    try {
      if (pause > 0) await new Promise((resume) => setTimeout(resume, pause));
      result = await attempt.make({ isWanted, signal: attempt.control.signal });
    } catch (error) {
      problems = problemsOf(error);
    }
    attempt.isDone = true;
    if (!isWanted()) return;
    batch(() => {
      this.result.value = result ?? this.result.peek();
      this.problems.value = problems;
      this.isBusy.value = false;
    });
  }

  /** Gives the attempt that is about to be outdated a little time to end, and then stops it. */
  private retireNewest(): void {
    const outdated = this.newest;
    if (!outdated || outdated.isDone) return;
    setTimeout(() => {
      if (!outdated.isDone) outdated.control.abort();
    }, PATIENCE_MS);
  }
}
