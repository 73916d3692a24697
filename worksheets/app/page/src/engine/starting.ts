/** Three things overlap: the browser reads the file, a worker unpacks it, and Python starts. */
import { pageData } from "../pageData";
import type { Pack, ToWorker, Unpacked } from "./messages";

export function newWorker(name: keyof typeof pageData.workers): Worker {
  // From a file on the disk, Chromium starts no worker that comes from a Blob.
  const address = `data:text/javascript,${encodeURIComponent(pageData.workers[name])}`;
  return new Worker(address, { type: "module" });
}

/** Waits until the browser has read more of the HTML file. */
function moreOfTheFile(): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      observer.disconnect();
      document.removeEventListener("readystatechange", done);
      resolve();
    };
    const observer = new MutationObserver(done);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", done);
  });
}

/** Returns a pack once it is whole, which it is when something follows it or the file ends. */
async function packAt(place: number): Promise<Pack | undefined> {
  const find = () => document.querySelectorAll<HTMLElement>("[data-pack]")[place];
  while (document.readyState === "loading" && !find()?.nextSibling) await moreOfTheFile();
  const element = find();
  return element && { text: element.textContent, length: Number(element.dataset.pack) };
}

function unpack(unpacker: Worker, pack: Pack): Promise<Unpacked> {
  return new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }: MessageEvent<Unpacked | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
    unpacker.postMessage(pack);
  });
}

/** Unpacks each of the file's packs, sends it to the engine's worker, and then starts that. */
export async function sendPacks(engine: Worker): Promise<void> {
  const unpacker = newWorker("unpacker");
  const broken = new Promise<never>((_, reject) => {
    unpacker.onerror = (event) => reject(new Error(event.message));
  });
  try {
    for (let place = 0; ; place++) {
      const pack = await Promise.race([packAt(place), broken]);
      if (!pack) break;
      const { files, buffer } = await Promise.race([unpack(unpacker, pack), broken]);
      const kind = place === 0 ? "runtime" : "libraries";
      engine.postMessage({ kind, files } satisfies ToWorker, [buffer]);
    }
    engine.postMessage({ kind: "start" } satisfies ToWorker);
  } finally {
    unpacker.terminate();
  }
}
