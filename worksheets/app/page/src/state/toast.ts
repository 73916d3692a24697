/** The short message at the foot of the page. */
import { signal } from "@preact/signals";

export interface ToastMessage {
  text: string;
  details?: string[];
  action?: { label: string; run: () => void };
}

export const toast = signal<ToastMessage | null>(null);
