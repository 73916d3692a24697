/** Values as a recipe holds them, and the files that they name. */
import type { Bytes, Files } from "../engine/messages";
import { pageData } from "../pageData";
import type { Table, Value } from "../tables";

export interface NamedFile {
  name: string;
  data: Bytes;
}

const WORDS_FOR_YES = ["true", "yes", "on", "1"];
const FILE_NAME = /.\.[a-z]{3,4}$/i;
const TEMPLATES_AS_JSON = JSON.stringify(pageData.recipes);

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

/** Tells whether the value is a table with a value for each language, as any option may have. */
function isByLanguage(value: Value | undefined): value is Table {
  const keys = isTable(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => Object.hasOwn(pageData.languages, key));
}

/** Tells whether these are a template's own words, in all its languages. */
export function isOfATemplate(value: Value | undefined): boolean {
  return isByLanguage(value) && TEMPLATES_AS_JSON.includes(JSON.stringify(value));
}

/** Returns the value for this language, or that of the first language if this one has none. */
export function inLanguage(value: Value | undefined, lang: string): Value | undefined {
  return isByLanguage(value) ? (value[lang] ?? Object.values(value)[0]) : value;
}

/**
 * Returns an option's value after it was changed in one language. A teacher's own translations
 * stay. A template's are dropped, or they would hide the teacher's words in the other languages.
 */
export function withLanguage(
  old: Value | undefined,
  lang: string,
  value: Value | undefined,
): Value | undefined {
  if (!isByLanguage(old) || isOfATemplate(old)) return value;
  return { ...old, [lang]: value ?? "" };
}

/** Returns the value as it would be typed on the command line. */
export function asText(value: Value | null | undefined): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(asText).join(",");
  if (!isTable(value)) return String(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}=${asText(item)}`)
    .join(",");
}

/** Returns the items of a list, or of a text with commas. */
export function asList(value: Value | undefined): string[] {
  return asText(value)
    .split(/\s*,\s*/)
    .filter(Boolean);
}

/** Returns the items of a list that names picture files, and none for any other value. */
export function pictureFilesIn(value: Value | undefined): string[] {
  const items = Array.isArray(value) ? value.map(asText) : asList(value);
  return items.some((item) => FILE_NAME.test(item)) ? items : [];
}

export function isOn(flag: Value | undefined): boolean {
  return WORDS_FOR_YES.includes(asText(flag).toLowerCase());
}

/** Returns a copy of the table with the changes. A change to `undefined` takes the key out. */
export function withChanges<Kind extends Table>(table: Kind, changes: Table): Kind {
  const entries = Object.entries({ ...table, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}

export function withoutOptions(table: Table, names: string[]): Table {
  return Object.fromEntries(Object.entries(table).filter(([name]) => !names.includes(name)));
}

/** Returns those of the files that a value in the tables names, in any language. */
export function filesNamedIn(tables: Table[], files: Files): Files {
  const values = tables
    .flatMap((table) => Object.values(table))
    .flatMap((value) => (isByLanguage(value) ? Object.values(value) : [value]))
    .flatMap((value) => (Array.isArray(value) ? value : [value]));
  return Object.fromEntries(Object.entries(files).filter(([name]) => values.includes(name)));
}

export function byName(files: NamedFile[]): Files {
  return Object.fromEntries(files.map(({ name, data }) => [name, data]));
}

/** Returns the name, with a number before its ending if one of the files has it already. */
export function freeName(name: string, files: Files): string {
  const ending = /(\.[^.]*)?$/;
  let free = name;
  for (let number = 2; Object.hasOwn(files, free); number++) {
    free = name.replace(ending, `-${number}$1`);
  }
  return free;
}
