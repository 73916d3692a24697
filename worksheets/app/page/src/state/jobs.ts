/** Work that the teacher waits for: it shows its progress, and can be cancelled. */
import { signal } from "@preact/signals";
import { type Asking, problemsOf, Stopped } from "../engine/client";
import type { Files } from "../engine/messages";
import type { WordedProblem } from "../protocol";
import { say } from "../words";
import { toast, type ToastMessage } from "./toast";
import type { NamedFile } from "./values";

const KEEP_ADDRESS_MS = 600_000;
const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  zip: "application/zip",
};

export const job = signal<{ title: string; cancel: () => void } | null>(null);
export const failure = signal<{ title: string; problems: WordedProblem[] } | null>(null);

/** Without `onFailure`, problems show in a dialog with the title `failed`. */
export async function runJob(
  titles: { doing: string; failed?: string },
  run: (asking: Asking) => Promise<void>,
  onFailure?: (problems: WordedProblem[]) => void,
): Promise<void> {
  if (job.peek()) return;
  const control = new AbortController();
  toast.value = null;
  job.value = { title: titles.doing, cancel: () => control.abort() };
  try {
    await run({ signal: control.signal });
  } catch (error) {
    if (error instanceof Stopped) toast.value = { text: say("job.cancelled") };
    else if (onFailure) onFailure(problemsOf(error));
    else failure.value = { title: titles.failed ?? "", problems: problemsOf(error) };
  } finally {
    job.value = null;
  }
}

export function onlyFile(files: Files): NamedFile {
  const [[name, data] = ["", new Uint8Array()]] = Object.entries(files);
  return { name, data };
}

export function asBlob({ name, data }: NamedFile): Blob {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  return new Blob([data], { type });
}

export function addressFor(file: NamedFile): string {
  const address = URL.createObjectURL(asBlob(file));
  setTimeout(() => URL.revokeObjectURL(address), KEEP_ADDRESS_MS);
  return address;
}

export function saveFile(
  reply: { files: Files; notices?: WordedProblem[] },
  more: Omit<ToastMessage, "text"> = {},
): void {
  const file = onlyFile(reply.files);
  const link = document.createElement("a");
  link.href = addressFor(file);
  link.download = file.name;
  link.click();
  const notices = reply.notices?.map((notice) => notice.text) ?? [];
  const details = [...(more.details ?? []), ...notices];
  toast.value = { ...more, text: say("job.saved", { file: file.name }), details };
}
