/** What the page and its workers post to each other. The JSON of a call is in `protocol.ts`. */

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
