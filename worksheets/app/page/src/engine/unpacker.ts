/** A worker that undoes what `bundler/engine.py` and `bundler/html.py` did to the engine's files. */
import type { Bytes, Pack, Unpacked } from "./messages";

const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

function fromBase85({ text, length }: Pack): Bytes {
  const values = new Uint8Array(256);
  for (let digit = 0; digit < DIGITS.length; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const codes = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer(Math.ceil(codes.length / 5) * 4));
  for (let from = 0, to = 0; from < codes.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      word = (Math.imul(word, 85) + (values[codes[from] ?? 0] ?? 0)) | 0;
    }
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer, 0, length);
}

async function unpacked(pack: Pack): Promise<Unpacked> {
  const stream = new Blob([fromBase85(pack)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = whole.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(whole.subarray(0, end))) as [string, number][];
  const files = new Map(index.map(([name, size]) => [name, whole.subarray(end, (end += size))]));
  return { files, buffer: whole.buffer };
}

// It answers with the files, or with the reason why the pack is damaged.
self.onmessage = ({ data }: MessageEvent<Pack>) => {
  unpacked(data).then(
    (result) => self.postMessage(result, { transfer: [result.buffer] }),
    (error: unknown) => self.postMessage(String(error)),
  );
};
