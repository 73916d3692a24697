/** What the bundler wrote into the file: words, forms, templates, pictures and the workers. */
import { gunzipSync } from "fflate";
import type { PageData } from "./protocol";

/** Undoes Base64 and gzip. The browser's own gunzip would make every other module wait for it. */
function unpacked(text: string): string {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return new TextDecoder().decode(gunzipSync(bytes));
}

const pieces = [...document.querySelectorAll("[data-json]")];
const packed = pieces.map((piece) => piece.textContent).join("");

export const pageData = JSON.parse(unpacked(packed)) as PageData;

for (const piece of pieces) piece.remove();
