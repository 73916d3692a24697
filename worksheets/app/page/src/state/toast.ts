/** The short message at the foot of the page. */
import { signal } from "@preact/signals";

export interface ToastMessage {
  text: string;
  details?: string[];
  /** A button in the toast. */
  action?: { label: string; run: () => void };
}

export const toast = signal<ToastMessage | null>(null);
