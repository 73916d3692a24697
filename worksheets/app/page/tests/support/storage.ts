/** Stand-ins for IndexedDB and BroadcastChannel, with just what `state/database.ts` uses. */

type Key = string | number;
type Listener = (() => void) | undefined;

const stores = new Map<string, Map<Key, unknown>>();
const channels = new Map<string, FakeChannel>();

export const storage = {
  /** If this is set, each write fails with an error of this name. */
  refusal: "",
  /** What this tab has told the others, as `channel message`. */
  broadcasts: [] as string[],
};

/** Returns a store's entries, for a test to read or to change. */
export function entriesOf(store: string): Map<Key, unknown> {
  const entries = stores.get(store) ?? new Map<Key, unknown>();
  stores.set(store, entries);
  return entries;
}

/** Delivers a message as if another tab had sent it. */
export function hearFromOtherTab(channel: string, data: unknown): void {
  channels.get(channel)?.onmessage?.({ data });
}

export class FakeChannel {
  onmessage: ((event: { data: unknown }) => void) | undefined;

  constructor(private readonly name: string) {
    channels.set(name, this);
  }

  postMessage(message: string): void {
    storage.broadcasts.push(`${this.name} ${message}`);
  }
}

class FakeTransaction {
  oncomplete: Listener;
  onabort: Listener;
  error: DOMException | undefined;

  constructor() {
    queueMicrotask(() => (this.error ? this.onabort?.() : this.oncomplete?.()));
  }

  objectStore(name: string) {
    const entries = entriesOf(name);
    return {
      get: (key: Key) => ({ result: structuredClone(entries.get(key)) }),
      getAll: () => ({ result: structuredClone([...entries.values()]) }),
      delete: (key: Key) => ({ result: entries.delete(key) }),
      put: (value: unknown, key: Key) => {
        if (storage.refusal) this.error = new DOMException("", storage.refusal);
        else entries.set(key, structuredClone(value));
        return {};
      },
    };
  }
}

export const fakeIndexedDB = {
  open() {
    const storeNames: string[] = [];
    const result = {
      createObjectStore: (name: string) => storeNames.push(name),
      transaction: (name: string) => {
        if (!storeNames.includes(name)) throw new DOMException(name, "NotFoundError");
        return new FakeTransaction();
      },
    };
    const request = {
      result,
      onupgradeneeded: undefined as Listener,
      onsuccess: undefined as Listener,
    };
    queueMicrotask(() => {
      request.onupgradeneeded?.();
      request.onsuccess?.();
    });
    return request;
  },
};
