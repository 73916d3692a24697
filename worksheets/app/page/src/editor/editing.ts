/** All that the parts of the editor share: the sheet, what is looked at, and its live pages. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { ask, generation, Refused } from "../engine/client";
import { Live } from "../engine/live";
import type { Problem, Replies, TaskFacts } from "../engine/protocol";
import type { OpenSheet } from "../state/session";
import { filesOf, recipeOf, type Work } from "../state/work";
import { lang } from "../words";

export type View = "pupils" | "key" | "hints";
export type Panel = "tasks" | "sheet" | "class";

export type Preview = Replies["preview"] & {
  view: View;
  generation: number;
  /** The tasks' keys when it was made. */
  keys: string[];
};

export class Editing {
  readonly panel = signal<Panel>("tasks");
  readonly view = signal<View>("pupils");
  readonly seat = signal(0);
  readonly week = signal(0);
  /** The key of the task whose card is open. A new object scrolls to it again. */
  readonly chosen = signal<{ key: string; isInSight?: true } | null>(null);
  readonly preview = new Live<Preview>();
  /** The tasks' keys when the preview's problems were found. */
  private readonly checkedKeys = signal<string[]>([]);

  constructor(readonly sheet: OpenSheet) {}

  get work(): Work {
    return this.sheet.now.value;
  }

  readonly sheetProblems = computed(() => this.preview.problems.value.filter(({ task }) => !task));

  problemsOf(key: string): Problem[] {
    const number = this.checkedKeys.value.indexOf(key) + 1;
    return this.preview.problems.value.filter(({ task }) => task === number);
  }

  factsOf(key: string): TaskFacts | undefined {
    const preview = this.preview.result.value;
    return preview?.tasks[preview.keys.indexOf(key)];
  }

  /** Keeps the preview up to date until the function that it returns is called. */
  watch(): () => void {
    const stops = [
      effect(() => {
        const work = this.work;
        const wish = { view: this.view.value, seat: this.seat.value, week: this.week.value };
        const values = { ...wish, recipe: recipeOf(work), pupils: work.pupils, lang: lang.value };
        untracked(() => this.show(work, values));
      }),
      generation.subscribe(() => this.preview.refresh()),
      () => this.preview.clear(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private show(work: Work, values: { view: View }): void {
    if (!work.keys.length) {
      this.preview.clear();
      return;
    }
    this.preview.want(async (asking) => {
      try {
        const found = await ask("preview", values, filesOf(work), asking);
        return { ...found, view: values.view, generation: generation.peek(), keys: work.keys };
      } catch (error) {
        if (error instanceof Refused) this.checkedKeys.value = work.keys;
        throw error;
      }
    });
  }
}
