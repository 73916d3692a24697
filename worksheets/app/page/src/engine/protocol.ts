/** What the page and its worker tell each other. The replies come from `app/bridge/`. */
import type { Recipe, Table } from "../catalogue";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;

export interface Pack {
  text: string;
  length: number;
}

/** The files of a pack all lie in one buffer, which is handed on without a copy. */
export interface Unpacked {
  files: Map<string, Bytes>;
  buffer: ArrayBuffer;
}

export type ToWorker =
  | { kind: "runtime" | "libraries"; files: Map<string, Bytes> }
  | { kind: "start" }
  | { kind: "call"; name: string; values: string; files: Files };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress"; done: number; total: number }
  | { kind: "reply"; values: string; files: Files }
  | { kind: "failed"; cause: string };

export interface Problem {
  code: string;
  text: string;
  option: string | null;
  /** From 1. */
  task: number | null;
  classes?: string[];
}

export interface Pupil {
  name: string;
  level: string | null;
  group: string;
  /** The tag of the real name, where `name` only stands in for it. */
  keptTag?: string;
  /** For each value that `groups` has had, the group that came to this pupil in turn. */
  dealtGroups?: Record<string, string>;
}

export interface Skipped {
  row: number;
  text: string;
  reason: string;
}

export interface PageFacts {
  id: number;
  size: [number, number];
  text: string;
}

/** One of a task's usual sentences. */
export interface Wording {
  text: string;
  /** The same, with a placeholder like {moves} for each value. */
  pattern: string;
  /** Those that own words can take, each with its label in every language. */
  values: { name: string; labels: Record<string, string> }[];
}

export interface TaskFacts {
  number: number | null;
  title: string;
  instructions: Wording;
  parts: string[];
  varies: boolean;
  points: number | null;
  questions: Wording[];
  /** It shows the puzzles of the printout that it was opened from. */
  isFixed: boolean;
  canBeDealt: boolean;
  /** Its page, and how far down that it starts. */
  place: [number, number] | null;
}

interface Download {
  notices: Problem[];
}

/** What a sheet notes once it has been dealt, so that a later edit changes only what it names. */
export interface Settled {
  history: string;
  /** For each sheet, where groups are given in turn. */
  groups: string[];
  /** The tasks of a sheet that an earlier release stored, brought up to date. */
  upgraded: Table[] | null;
}

/** The sheets of a whole class. */
export interface Summary {
  /** A checksum of their records. */
  id: string;
  title: string;
  /** In a series, from 1, and otherwise 0. */
  number: number;
  codes: string[];
  /** For each sheet, whose it is. A pupil's starts with the tag of their name. */
  labels: string[];
}

export type Printed = Summary & { records: string };

/** The page is to ask again, and to send the files of the printout with this id. */
interface MayNeedRecords {
  needs?: string;
}

export interface Replies {
  preview: {
    pages: PageFacts[];
    tasks: TaskFacts[];
    notices: Problem[];
    sheets: { name: string; group: string }[];
    /** Places in `sheets` whose name comes more than once. */
    namesakes: number[];
    shownSheets: number;
    hasKey: boolean;
    settled: Settled;
  };
  paint: { width: number; height: number };
  download: Download & { printed: Printed[]; settled?: Settled };
  printAgain: Download & MayNeedRecords;
  zip: Download;
  onScreen: { weeks: Summary[] };
  tags: { tags: string[] };
  saveFigure: Download;
  open: MayNeedRecords & {
    recipe: Recipe;
    history: string;
    /** For each task, the key that the history knows it by, or nothing. */
    keys: string[];
    pupils: Pupil[];
    skipped: Skipped[];
    unprepared: Record<string, [number, number]>;
    notices: Problem[];
    isPdf?: true;
  };
  classList: { pupils: Pupil[]; skipped: Skipped[]; remarks: Problem[]; classes: string[] };
  picture: object;
  inTheWay: { options: string[] };
  anotherPuzzle: { options: Table };
  figure: {
    steps: number;
    step: number;
    alt: string;
    /** In cells: left, top, width and height. */
    box: [number, number, number, number];
    notices: Problem[];
  };
}
