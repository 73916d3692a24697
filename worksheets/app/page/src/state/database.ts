/** The browser's storage, which may be blocked or full. What it refuses is offered again later. */
import { signal } from "@preact/signals";

const STORES = ["sheets", "figures"] as const;
type Store = (typeof STORES)[number];

export const storage = signal<"fine" | "blocked" | "full">("fine");

let database: Promise<IDBDatabase> | undefined;

function opened(): Promise<IDBDatabase> {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("worksheets");
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      // As when the browser's data are cleared.
      request.result.onclose = () => (database = undefined);
      resolve(request.result);
    };
    request.onerror = () => reject(request.error ?? new Error());
  }));
}

/** Null if it failed. */
async function inStore(
  name: Store,
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest,
): Promise<{ result: unknown } | null> {
  try {
    const transaction = (await opened()).transaction(name, mode);
    const request = act(transaction.objectStore(name));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error());
    });
    return request;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storage.value = isFull ? "full" : "blocked";
    return null;
  }
}

export async function stored(name: Store, key: string | number): Promise<unknown> {
  return (await inStore(name, "readonly", (store) => store.get(key)))?.result;
}

export async function allStored(name: Store): Promise<unknown[]> {
  return ((await inStore(name, "readonly", (store) => store.getAll()))?.result ?? []) as unknown[];
}

/** The newest change to each entry, until it is written. */
const unwritten = new Map<string, () => Promise<boolean>>();

/** Null deletes the entry. */
export async function write(
  name: Store,
  key: string | number,
  value: object | null,
  onWritten?: () => void,
): Promise<void> {
  const entry = `${name}/${key}`;
  const attempt = async () => {
    const act = (store: IDBObjectStore) => (value ? store.put(value, key) : store.delete(key));
    if (!(await inStore(name, "readwrite", act))) return false;
    if (unwritten.get(entry) === attempt) unwritten.delete(entry);
    onWritten?.();
    return true;
  };
  unwritten.set(entry, attempt);
  if (!(await attempt()) || storage.peek() === "fine") return;
  for (const again of unwritten.values()) if (!(await again())) return;
  storage.value = "fine";
}
