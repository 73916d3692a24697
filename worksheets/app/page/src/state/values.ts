/** Values as a recipe holds them, and the files that they name. */
import { catalogue, type Table, type Value } from "../catalogue";
import type { Bytes, Files } from "../engine/protocol";

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

/** Any value may be a table with one for each language. */
export function inLanguage(value: Value | undefined, lang: string): Value | undefined {
  if (!isTable(value)) return value;
  const keys = Object.keys(value);
  const areLanguages = keys.every((key) => Object.hasOwn(catalogue.languages, key));
  return keys.length && areLanguages ? (value[lang] ?? Object.values(value)[0]) : value;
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
export function changed<Kind extends Table>(table: Kind, changes: Table): Kind {
  const entries = Object.entries({ ...table, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}

export function filesNamedIn(tables: Table[], files: Files): Files {
  const named = new Set(tables.flatMap((table) => Object.values(table)));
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
