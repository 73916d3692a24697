import { useEffect, useState } from "preact/hooks";

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

// Without this, the browser would leave the page to show a dropped file.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
}

/** Takes files that are dropped anywhere on the page, and tells whether some are over it. */
export function useDroppedFiles(onFiles: (files: [File, ...File[]]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const control = new AbortController();
    const listen = (name: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void) =>
      addEventListener(name, act, { signal: control.signal });
    listen("dragover", (event) => setOver(hasFiles(event)));
    listen("dragleave", (event) => setOver((was) => was && event.relatedTarget !== null));
    listen("drop", (event) => {
      const [first, ...others] = event.dataTransfer?.files ?? [];
      setOver(false);
      if (first) onFiles([first, ...others]);
    });
    return () => control.abort();
  }, [onFiles]);
  return isOver;
}
