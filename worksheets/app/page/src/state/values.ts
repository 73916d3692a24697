/** Values as a recipe holds them, and the files that they name. */
import type { Bytes, Files } from "../engine/messages";
import { pageData } from "../pageData";
import type { Table, Value } from "../tables";

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

/** Any value may be a table with one for each language. */
function isByLanguage(value: Value | undefined): value is Table {
  const keys = isTable(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => Object.hasOwn(pageData.languages, key));
}

export function inLanguage(value: Value | undefined, lang: string): Value | undefined {
  return isByLanguage(value) ? (value[lang] ?? Object.values(value)[0]) : value;
}

const OF_TEMPLATES = JSON.stringify(pageData.recipes);

/** A teacher's own translations stay. A template's go, or they would hide the teacher's words. */
export function withLanguage(
  old: Value | undefined,
  lang: string,
  value: Value | undefined,
): Value | undefined {
  if (!isByLanguage(old) || OF_TEMPLATES.includes(JSON.stringify(old))) return value;
  return { ...old, [lang]: value ?? "" };
}

export function asText(value: Value | null | undefined): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(asText).join(",");
  if (!isTable(value)) return String(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}=${asText(item)}`)
    .join(",");
}

/** A change to `undefined` takes the key out. */
export function withChanges<Kind extends Table>(table: Kind, changes: Table): Kind {
  const entries = Object.entries({ ...table, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}

export function filesNamedIn(tables: Table[], files: Files): Files {
  const values = tables.flatMap((table) => Object.values(table));
  const named = new Set(values.flatMap((one) => (isByLanguage(one) ? Object.values(one) : [one])));
  return Object.fromEntries(Object.entries(files).filter(([name]) => named.has(name)));
}

export interface NamedFile {
  name: string;
  data: Bytes;
}

/** Two different files may well have one name. */
export function freeName(name: string, files: Files): string {
  const ending = /(\.[^.]*)?$/;
  let free = name;
  for (let number = 2; Object.hasOwn(files, free); number++) {
    free = name.replace(ending, `-${number}$1`);
  }
  return free;
}
