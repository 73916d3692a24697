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
  /** Its page, and how far down that it starts. */
  place: [number, number] | null;
}

interface Download {
  notices: Problem[];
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
  };
  paint: { width: number; height: number };
  download: Download;
  lostKey: Download;
  saveFigure: Download;
  open: {
    recipe: Recipe;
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
