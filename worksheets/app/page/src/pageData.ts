/** What the bundler wrote into the file: words, forms, templates, pictures and the workers. */
import type { PageData } from "./protocol";

export const pageData = JSON.parse(
  document.getElementById("catalogue")?.textContent ?? "",
) as PageData;
