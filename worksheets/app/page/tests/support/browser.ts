/** The little that the page's state needs of a browser. Each test file imports this first. */
import { mock } from "node:test";
import { gzipSync } from "node:zlib";
import { FakeChannel, fakeIndexedDB } from "./storage";
import { FakeWorker } from "./worker";

// A message that is missing here is said as its key.
const words = {
  "class.nameless": "Pupil {number}",
  "pages.copy": "Sheet {number}",
  "pages.some": "{shown} of {count}",
  "printouts.some_differ": "Changed: {names}.",
  "printouts.in_series": "Weeks: {numbers}.",
  "printouts.others": "{count} others",
  "tasks.gave_way": "Cleared: {settings}.",
};
const pageData = {
  letterCountries: ["US"],
  scaleOfCountry: { AT: "at" },
  recipes: { template: { title: { en: "Puzzles", de: "Rätsel" }, task: [] } },
  languages: {
    en: {
      words,
      levels: ["beginner", "easy", "medium", "hard", "expert"].map((value) => ({ value })),
      forAllTasks: [{ name: "coordinates" }],
    },
    pl: {
      words: {
        "tasks.parts": {
          placeholder: "n",
          variants: { one: "{n} plik", few: "{n} pliki", other: "{n} plików" },
        },
      },
    },
    de: { words: { "class.nameless": "Kind {number}" } },
  },
  workers: {},
};

export const browser = {
  /** The names of the files that were downloaded. */
  downloads: [] as string[],
  /** Whether it opens a new tab when it is asked to. */
  opensTabs: true,
  navigator: {
    language: "en-GB",
    languages: ["en-GB"],
    storage: { persist: mock.fn(() => Promise.reject(new TypeError("Storage is blocked."))) },
  },
  window: new EventTarget(),
};

function newLink() {
  const link = { download: "", click: () => browser.downloads.push(link.download) };
  return link;
}

const packedData = gzipSync(JSON.stringify(pageData)).toString("base64");
const dataElement = { textContent: packedData, remove: () => undefined };

const globals = {
  document: {
    querySelectorAll: (selector: string) => (selector === "[data-json]" ? [dataElement] : []),
    createElement: newLink,
  },
  navigator: browser.navigator,
  location: { hash: "" },
  addEventListener: browser.window.addEventListener.bind(browser.window),
  open: () => browser.opensTabs,
  indexedDB: fakeIndexedDB,
  BroadcastChannel: FakeChannel,
  Worker: FakeWorker,
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value });
}

// The page pauses while the teacher types. For it, the last key was pressed long ago.
mock.method(performance, "now", () => 60_000);
mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.UTC(2027, 0, 1) });

/** Lets all promises settle, and then moves the clock on and lets them settle again. */
export async function pass(milliseconds = 0): Promise<void> {
  await new Promise(setImmediate);
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}
