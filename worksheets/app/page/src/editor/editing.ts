/** All that the parts of the editor share: the sheet, what is looked at, and its live pages. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { ask, type Asking, generation, Refused } from "../engine/client";
import { Live } from "../engine/live";
import { mismatchOf } from "../printouts/printingAgain";
import type {
  PreviewArguments,
  PreviewReply,
  PrintoutSummary,
  TaskFacts,
  WordedProblem,
} from "../protocol";
import { sheetArguments } from "../state/dealingNotes";
import type { OpenSheet } from "../state/openSheet";
import { filesOf, type Sheet } from "../state/sheet";
import { printoutsOf } from "../state/storedPrintouts";
import { lang } from "../words";

export type View = PreviewArguments["view"];
export type Panel = "tasks" | "sheet" | "class";

export type Preview = PreviewReply & {
  view: View;
  generation: number;
  /** The tasks' keys when it was made. */
  keys: string[];
};

const PAINTING_MS = 250;

async function summariesOf(sheet: Sheet, asking: Asking): Promise<PrintoutSummary[]> {
  // The pages in sight ask to be painted in this time, and so get their turn first.
  await new Promise((resume) => setTimeout(resume, PAINTING_MS));
  return (await ask("summarise", sheetArguments(sheet), filesOf(sheet), asking)).weeks;
}

export class Editing {
  readonly panel = signal<Panel>("tasks");
  readonly view = signal<View>("pupils");
  readonly seat = signal(0);
  readonly week = signal(0);
  /** The key of the task whose card is open. A new object scrolls to it again. */
  readonly chosen = signal<{ key: string; isInSight?: true } | null>(null);
  readonly preview = new Live<Preview>();
  /** The whole class's sheets, which are dealt only if there is a printout to compare with. */
  private readonly onScreen = new Live<PrintoutSummary[]>();
  private lastAsked = "";
  /** The tasks' keys when the preview's problems were found. */
  private readonly checkedKeys = signal<string[]>([]);

  constructor(readonly openSheet: OpenSheet) {}

  get sheet(): Sheet {
    return this.openSheet.now.value;
  }

  readonly sheetProblems = computed(() => this.preview.problems.value.filter(({ task }) => !task));

  problemsOf(key: string): WordedProblem[] {
    const number = this.checkedKeys.value.indexOf(key) + 1;
    return this.preview.problems.value.filter(({ task }) => task === number);
  }

  factsOf(key: string): TaskFacts | undefined {
    const preview = this.preview.result.value;
    return preview?.tasks[preview.keys.indexOf(key)];
  }

  /** The last printout and whose sheets in it differ from those on the screen, if any do. */
  readonly mismatch = computed(() => mismatchOf(this.sheet, this.onScreen.result.value ?? []));

  readonly isComparing = computed(() => this.onScreen.isBusy.value);

  /** Keeps the preview up to date until the function that it returns is called. */
  watch(): () => void {
    const stops = [
      effect(() => {
        const sheet = this.sheet;
        const wish = { view: this.view.value, seat: this.seat.value, week: this.week.value };
        const asked = JSON.stringify([wish, lang.value]);
        // The engine's own notes change no page.
        const isShown = sheet === this.openSheet.settled && asked === this.lastAsked;
        this.lastAsked = asked;
        this.openSheet.settled = null;
        if (!isShown) untracked(() => this.show(sheet, wish));
      }),
      effect(() => this.compare()),
      generation.subscribe(() => this.preview.refresh()),
      () => this.preview.clear(),
      () => this.onScreen.clear(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Waits for the preview, which the teacher wants first. */
  private compare(): void {
    const sheet = this.sheet;
    const wasPrinted = printoutsOf(sheet).length > 0;
    const isWaiting = this.preview.isBusy.value || this.preview.problems.value.length > 0;
    untracked(() => {
      if (!wasPrinted || !sheet.keys.length) this.onScreen.clear();
      else if (!isWaiting) this.onScreen.want((asking) => summariesOf(sheet, asking));
    });
  }

  private show(sheet: Sheet, wish: Pick<PreviewArguments, "view" | "seat" | "week">): void {
    if (!sheet.keys.length) {
      this.preview.clear();
      return;
    }
    this.preview.want(async (asking) => {
      try {
        const found = await ask(
          "preview",
          { ...wish, ...sheetArguments(sheet) },
          filesOf(sheet),
          asking,
        );
        this.openSheet.addDealingNotes(sheet, found.dealingNotes);
        return { ...found, view: wish.view, generation: generation.peek(), keys: sheet.keys };
      } catch (error) {
        if (error instanceof Refused) this.checkedKeys.value = sheet.keys;
        throw error;
      }
    });
  }
}
