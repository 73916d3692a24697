/** What the bundler wrote into the file: words, forms, templates and pictures. */

import type { Wording } from "./engine/protocol";

export type Value = string | number | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}
export type Recipe = Table & { task: Table[] };

export interface Choice {
  value: string | number;
  label: string;
}

export interface Field {
  name: string;
  label: string;
  hint: string;
  widget:
    | "flag"
    | "integer"
    | "text"
    | "long-text"
    | "squares"
    | "menu"
    | "menu-or-text"
    | "menu-or-file"
    | "menu-or-scale"
    | "several"
    | "file"
    | "picture"
    | "questions"
    | "board";
  default: string | number | boolean | null;
  choices: Choice[];
  shapesPuzzle: boolean;
  bounds?: [number, number];
  /** The most pixels that a picture keeps. */
  box?: [number, number];
  /** The usual sentences with the default options, for as long as there is no preview. */
  wordings?: Wording[];
  /** Its file holds puzzles, which may be pasted too. */
  takesPuzzles?: true;
  /** The field without which it makes no sense. */
  needs?: string;
  example?: string;
  /** What a menu calls it when nothing is chosen. */
  unset?: string;
}

export interface Template {
  name: string;
  title: string;
  summary: string;
  ages: [number, number];
  minutes: number;
  puzzles: string[];
  pages: number;
  picture: string;
}

export interface Exercise {
  name: string;
  /** Empty for the teacher's own text. */
  puzzle: string;
  summary: string;
  picture: string;
  fields: Field[];
  main: string[];
  count: number;
}

export interface FigureKind {
  name: string;
  title: string;
  fields: Field[];
  /** The fields that every figure has. */
  look: string[];
  /** It draws a given puzzle, and new ones can be made for it. */
  hasOthers: boolean;
}

/** A text, or a variant of it for each plural form of one placeholder's number. */
export type Message = string | { placeholder: string; variants: Record<string, Message> };

export interface Language {
  name: string;
  words: Record<string, Message>;
  levels: Choice[];
  puzzles: { name: string; title: string }[];
  templates: Template[];
  exercises: Exercise[];
  sheet: Field[];
  forAllTasks: Field[];
  figures: FigureKind[];
}

interface Catalogue {
  version: string;
  letterCountries: string[];
  recipes: Record<string, Recipe>;
  languages: Record<string, Language> & { en: Language };
  licences: { name: string; text: string }[];
  workers: Record<"engine" | "unpacker", string>;
}

export const catalogue = JSON.parse(
  document.getElementById("catalogue")?.textContent ?? "",
) as Catalogue;
