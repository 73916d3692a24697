/** Work that the teacher waits for: it shows its progress, and can be cancelled. */
import { signal } from "@preact/signals";
import { type Asking, problemsOf, Stopped } from "../engine/client";
import type { WordedProblem } from "../protocol";
import { say } from "../words";
import { toast } from "./toast";

export const job = signal<{ title: string; cancel: () => void } | null>(null);
export const failure = signal<{ title: string; problems: WordedProblem[] } | null>(null);

/**
 * Runs a job, unless another one is running. Its problems go to `onFailure`, or without that into
 * a dialog with the title `failed`.
 */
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

/** Runs a job that makes a file for the teacher. */
export function runFileJob(run: (asking: Asking) => Promise<void>): Promise<void> {
  return runJob({ doing: say("out.making"), failed: say("out.failed") }, run);
}
