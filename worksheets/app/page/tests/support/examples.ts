/** Small sheets, fields and replies for the tests, and an engine that is ready. */
import { beforeEach } from "node:test";
import { startEngine } from "../../src/engine/client";
import type { Bytes } from "../../src/engine/messages";
import type {
  FormField,
  PreviewArguments,
  PreviewReply,
  PrintoutToKeep,
  TaskFacts,
  WordedProblem,
} from "../../src/protocol";
import { noteTags } from "../../src/state/nameTags";
import { newSheet, type Pupil, type Sheet } from "../../src/state/sheet";
import { toast } from "../../src/state/toast";
import { browser } from "./browser";
import { storage } from "./storage";
import { callLog, tagFor } from "./worker";

const KNOWN_NAMES = ["Ada", "Ben", "Cem", "Dana"];
noteTags(KNOWN_NAMES, KNOWN_NAMES.map(tagFor));
startEngine();

beforeEach(() => {
  callLog.length = 0;
  browser.downloads = [];
  storage.broadcasts = [];
  toast.value = null;
});

export function pupil(name: string, level: Pupil["level"] = null, group = ""): Pupil {
  return { name, level, group };
}

/** Returns a sheet with the tasks `first`, `second` and `third`, whose keys are a, b and c. */
export function sheetFor(...pupils: Pupil[]): Sheet {
  const task = [{ exercise: "first" }, { exercise: "second" }, { exercise: "third" }];
  return newSheet({ task }, { pupils, keys: ["a", "b", "c"] });
}

/** Returns each pupil as `name/level/group`. */
export function rowsOf({ pupils }: { pupils: Pupil[] }): string[] {
  return pupils.map(({ name, level, group }) => `${name}/${level ?? ""}/${group}`);
}

export function bytes(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function field(name: string, more: Partial<FormField> = {}): FormField {
  const plain = { label: name.toUpperCase(), hint: "", default: null, shapesPuzzle: true };
  return { name, ...plain, widget: "menu", choices: [], ...more };
}

export function problem(code: string, more: Partial<WordedProblem> = {}): WordedProblem {
  return { code, text: code, option: null, task: null, classes: [], ...more };
}

/** Returns the printout of sheets with these codes, for the pupils with these names. */
export function printed(codeByName: Record<string, string>, number = 0): PrintoutToKeep {
  const codes = Object.values(codeByName);
  const labels = Object.keys(codeByName).map((name) => `${tagFor(name)}/0`);
  const id = codes.join("");
  return {
    id,
    title: "",
    number,
    codes,
    labels,
    records: `records ${id}`,
    lacks: [],
    isTest: false,
  };
}

/** Answers like the engine: each task's title is its exercise, and the history lists the keys. */
export function previewOf({ recipe, keys = [] }: PreviewArguments): PreviewReply {
  const tasks = recipe.task.map((task): TaskFacts => ({
    title: task.exercise as string,
    number: 1,
    instructions: { text: "", pattern: "", values: [] },
    questions: [],
    parts: ["a", "b"],
    partNames: ["a", "b"],
    points: null,
    isPrinted: true,
    varies: true,
    isFixed: false,
    canBeDealt: true,
    place: null,
    fields: {},
  }));
  const dealingNotes = { history: keys.join(), groups: [], upgraded: null };
  const lists = { pages: [], notices: [], sheets: [], namesakes: [] };
  const file = {
    pageCount: 0,
    pageNumbers: [],
    isComing: false,
    hasThesePages: true,
    hasSlides: false,
  };
  const offers = { key: true, hints: true, marks: false, word: true, inZip: [] };
  return { ...lists, tasks, file, offers, fields: {}, dealingNotes };
}

/** Returns a promise for an answer that comes late, and the function that gives it. */
export function lateAnswer<Answer>(): { promise: Promise<Answer>; give: (answer: Answer) => void } {
  let give: (answer: Answer) => void = () => undefined;
  const promise = new Promise<Answer>((resolve) => (give = resolve));
  return { promise, give };
}
