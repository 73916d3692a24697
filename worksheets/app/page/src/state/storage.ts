/** Keeps sheets in the browser, where that is allowed. A later release must read what is here. */
import { signal } from "@preact/signals";
import { allStored, stored, write } from "./database";
import { withoutNames } from "./pupils";
import { isObject, isWork } from "./soundness";
import { filesOf, type Work } from "./work";

const FORMAT = 1;

export interface HandedOut {
  work: Work;
  time: number;
}

export interface Kept {
  format: number;
  work: Work;
  time: number;
  /** As it was when its sheet was last downloaded or printed. */
  handedOut: HandedOut | null;
}

export const kept = signal<Kept[]>([]);
/** The sheet that another tab has last changed. */
export const fromOtherTab = signal<Kept | null>(null);

function isVersion(one: unknown): boolean {
  return isObject(one) && isWork(one.work) && typeof one.time === "number";
}

function isKept(one: unknown): one is Kept {
  if (!isObject(one) || one.format !== FORMAT) return false;
  return isVersion(one) && (one.handedOut === null || isVersion(one.handedOut));
}

function list(id: string, one: Kept | null): void {
  const others = kept.peek().filter(({ work }) => work.id !== id);
  kept.value = one ? [one, ...others] : others;
}

/** Without it, a tab that was left open would write its old version over the newer one. */
function channelToOtherTabs(): BroadcastChannel | null {
  try {
    const channel = new BroadcastChannel("worksheets");
    channel.onmessage = async ({ data: id }: MessageEvent<unknown>) => {
      if (typeof id !== "string") return;
      const found = await stored("sheets", id);
      fromOtherTab.value = isKept(found) ? found : null;
      list(id, fromOtherTab.peek());
    };
    return channel;
  } catch {
    // Where storage is blocked, tabs share nothing.
    return null;
  }
}

const otherTabs = channelToOtherTabs();

function put(id: string, one: Kept | null): void {
  list(id, one);
  void write("sheets", id, one, () => otherTabs?.postMessage(id));
}

export async function loadSheets(): Promise<void> {
  const known = (await allStored("sheets")).filter(isKept);
  const newer = kept.peek();
  const older = known.filter((one) => !newer.some(({ work }) => work.id === one.work.id));
  kept.value = [...newer, ...older.sort((a, b) => b.time - a.time)];
}

export function keepSheet(whole: Work, last: HandedOut | null): void {
  const toKeep = (own: Work) => ({
    ...(whole.keepsNames ? own : withoutNames(own)),
    files: filesOf(own),
  });
  const handedOut = last && { ...last, work: toKeep(last.work) };
  put(whole.id, { format: FORMAT, work: toKeep(whole), time: Date.now(), handedOut });
}

export function forgetSheet(id: string): void {
  put(id, null);
}

export function loadFigures(): Promise<unknown> {
  return stored("figures", FORMAT);
}

export function keepFigures(figures: object): void {
  void write("figures", FORMAT, figures);
}
