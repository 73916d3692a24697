import { computed, signal } from "@preact/signals";

const LONGEST = 200;
const ONE_STEP_MS = 1500;

/** A value with undo and redo. */
export class Undoable<State> {
  private readonly steps;
  private last = { topic: "", time: 0 };
  readonly now;
  readonly canUndo;
  readonly canRedo;

  constructor(first: State) {
    this.steps = signal({ past: [] as State[], now: first, future: [] as State[] });
    this.now = computed(() => this.steps.value.now);
    this.canUndo = computed(() => this.steps.value.past.length > 0);
    this.canRedo = computed(() => this.steps.value.future.length > 0);
  }

  /** Changes on one `topic` in quick succession, like the letters of a word, are one step. */
  change(next: (now: State) => State, topic = ""): void {
    const { past, now } = this.steps.peek();
    const goesOn = topic && topic === this.last.topic && Date.now() - this.last.time < ONE_STEP_MS;
    this.last = { topic, time: Date.now() };
    this.steps.value = {
      past: goesOn ? past : [...past.slice(-LONGEST), now],
      now: next(now),
      future: [],
    };
  }

  /** Adds to the last step. */
  amend(next: (now: State) => State): void {
    const steps = this.steps.peek();
    this.steps.value = { ...steps, now: next(steps.now) };
  }

  startFrom(first: State): void {
    this.moveTo([], first, []);
  }

  undo(): void {
    const { past, now, future } = this.steps.peek();
    this.moveTo(past.slice(0, -1), past.at(-1), [now, ...future]);
  }

  redo(): void {
    const { past, now, future } = this.steps.peek();
    this.moveTo([...past, now], future[0], future.slice(1));
  }

  private moveTo(past: State[], now: State | undefined, future: State[]): void {
    this.last.topic = "";
    if (now !== undefined) this.steps.value = { past, now, future };
  }
}
