/** Keeps sheets in the browser, where that is allowed. A later release must read what is here. */
import { signal } from "@preact/signals";
import { filesOf, withoutNames, type Work } from "./work";

const FORMAT = 1;
const [SHEETS, FIGURES] = ["sheets", "figures"];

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

export const storage = signal<"fine" | "blocked" | "full">("fine");
export const kept = signal<Kept[]>([]);

let database: Promise<IDBDatabase> | undefined;

function opened(): Promise<IDBDatabase> {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("worksheets");
    request.onupgradeneeded = () => {
      for (const name of [SHEETS, FIGURES]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  }));
}

async function inStore<Result>(
  name: string,
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | undefined> {
  try {
    const transaction = (await opened()).transaction(name, mode);
    const request = act(transaction.objectStore(name));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error());
    });
    if (mode === "readwrite") storage.value = "fine";
    return request.result;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storage.value = isFull ? "full" : "blocked";
    return undefined;
  }
}

export async function loadSheets(): Promise<void> {
  const found = (await inStore(SHEETS, "readonly", (store) => store.getAll())) ?? [];
  const known = (found as (Kept | null)[]).filter((one): one is Kept => one?.format === FORMAT);
  const newer = kept.peek();
  const older = known.filter((one) => !newer.some(({ work }) => work.id === one.work.id));
  kept.value = [...newer, ...older.sort((a, b) => b.time - a.time)];
}

export function keepSheet(whole: Work, last: HandedOut | null): void {
  const stored = (own: Work) => ({
    ...(whole.keepsNames ? own : withoutNames(own)),
    files: filesOf(own),
  });
  const work = stored(whole);
  const handedOut = last && { ...last, work: stored(last.work) };
  const one = { format: FORMAT, work, time: Date.now(), handedOut };
  kept.value = [one, ...kept.peek().filter((other) => other.work.id !== work.id)];
  void inStore(SHEETS, "readwrite", (store) => store.put(one, work.id));
}

export function forgetSheet(id: string): void {
  kept.value = kept.peek().filter((one) => one.work.id !== id);
  void inStore(SHEETS, "readwrite", (store) => store.delete(id));
}

export async function loadFigures(): Promise<unknown> {
  return inStore<unknown>(FIGURES, "readonly", (store) => store.get(FORMAT));
}

export function keepFigures(figures: object): void {
  void inStore(FIGURES, "readwrite", (store) => store.put(figures, FORMAT));
}
