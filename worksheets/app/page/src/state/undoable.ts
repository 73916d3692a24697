import { computed, signal } from "@preact/signals";

const MOST_STEPS = 200;
const ONE_STEP_MS = 1500;

/** A value with undo and redo. The value is never changed in place: a change makes a new one. */
export class Undoable<State extends object> {
  private readonly steps;
  private lastChange = { topic: "", time: 0 };
  readonly now;
  readonly canUndo;
  readonly canRedo;

  constructor(first: State) {
    this.steps = signal({ past: [] as State[], now: first, future: [] as State[] });
    this.now = computed(() => this.steps.value.now);
    this.canUndo = computed(() => this.steps.value.past.length > 0);
    this.canRedo = computed(() => this.steps.value.future.length > 0);
  }

  /** Adds a step. Quick changes on one `topic`, like the letters of a word, share a step. */
  change(edit: (now: State) => State, topic = ""): void {
    const { past, now } = this.steps.peek();
    const next = edit(now);
    if (next === now) return;
    const isQuick = Date.now() - this.lastChange.time < ONE_STEP_MS;
    const sharesStep = topic !== "" && topic === this.lastChange.topic && isQuick;
    this.lastChange = { topic, time: Date.now() };
    this.steps.value = {
      past: sharesStep ? past : [...past, now].slice(-MOST_STEPS),
      now: next,
      future: [],
    };
  }

  /** Changes the value without a step of its own, so that it is undone with the last step. */
  amend(edit: (now: State) => State): void {
    const steps = this.steps.peek();
    this.steps.value = { ...steps, now: edit(steps.now) };
  }

  /** Sets the value, and forgets all steps. */
  startFrom(first: State): void {
    this.moveTo([], first, []);
  }

  undo(): void {
    const { past, now, future } = this.steps.peek();
    const previous = past.at(-1);
    if (previous) this.moveTo(past.slice(0, -1), previous, [now, ...future]);
  }

  redo(): void {
    const { past, now, future } = this.steps.peek();
    const [next, ...later] = future;
    if (next) this.moveTo([...past, now], next, later);
  }

  private moveTo(past: State[], now: State, future: State[]): void {
    this.lastChange.topic = "";
    this.steps.value = { past, now, future };
  }
}
