/** Reads a teacher's files. Pictures are decoded here, since the engine has no decoder. */
import { ask, type Asking, problemOfPage, Refused } from "../engine/client";
import type { Bytes } from "../engine/messages";
import { say } from "../words";
import { onlyFileOf } from "./savingFiles";
import type { NamedFile } from "./values";

type Size = [width: number, height: number];

const MOST_MEGABYTES = 50;
const JPEG_QUALITY = 0.88;

export async function readFile(file: File): Promise<NamedFile> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const text = say("file.too_large", { file: file.name, limit: MOST_MEGABYTES });
    throw new Refused([problemOfPage("file-too-large", text)]);
  }
  try {
    return { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Refused([
      problemOfPage("file-unreadable", say("file.unreadable", { file: file.name })),
    ]);
  }
}

/** Returns pasted text as a file. Its byte order mark tells the engine that it is UTF-8. */
export function pasted(name: string, text: string): NamedFile {
  return { name, data: new TextEncoder().encode(`\ufeff${text}`) };
}

/** Returns the picture upright, on white, scaled to fit the box, and without metadata. */
export async function preparedPicture(
  { name, data }: NamedFile,
  box: Size,
  asking: Asking,
): Promise<NamedFile> {
  const source = await createImageBitmap(new Blob([data])).catch(() => null);
  const original: Size | null = source && [source.width, source.height];
  const { size, ...files } = source ? await drawOnWhite(source, box, data) : { size: null };
  const file = onlyFileOf((await ask("picture", { name, original, size }, files, asking)).files);
  return {
    name: `${name.replace(/\.[^.]*$/, "")}.${isJpeg(file.data) ? "jpg" : "png"}`,
    data: file.data,
  };
}

function isJpeg(data: Bytes): boolean {
  return data[0] === 0xff && data[1] === 0xd8;
}

/** Draws the picture on white, and returns it as a JPEG and, unless it was one, as RGBA pixels. */
async function drawOnWhite(source: ImageBitmap, box: Size, data: Bytes) {
  const scale = Math.min(1, box[0] / source.width, box[1] / source.height);
  const width = Math.max(1, Math.round(source.width * scale));
  const height = Math.max(1, Math.round(source.height * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  source.close();
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  const pixels = isJpeg(data)
    ? new ArrayBuffer(0)
    : context.getImageData(0, 0, width, height).data.buffer;
  return {
    size: [width, height] as Size,
    jpeg: new Uint8Array(await jpeg.arrayBuffer()),
    pixels: new Uint8Array(pixels),
  };
}
