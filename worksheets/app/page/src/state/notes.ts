/** The short message at the foot of the page. */
import { signal } from "@preact/signals";

export interface Note {
  text: string;
  details?: string[];
  action?: { label: string; run: () => void };
}

export const note = signal<Note | null>(null);
