/** Options as a recipe holds them. The engine checks them, so here they may be anything. */

export type Value = string | number | boolean | Value[] | Table;

export interface Table {
  [key: string]: Value | undefined;
}

/** The sheet's settings, with a table for each task. */
export type Recipe = Table & { task: Table[] };
