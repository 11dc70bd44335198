// What the sheet parsers must be told about a game.

import type { StrayKeys } from '../../check/fields.js';
import type { Check, Issues } from '../../check/issues.js';
import { tidyKey, type Fields } from '../../values.js';
import type { Cells, Entry, Heading } from '../cells/keys.js';
import { readNumber } from '../cells/number.js';
import type { Notation, Reader, Reading } from '../cells/reading.js';

/** How to read one kind of object. A field added to `T` does not compile until it has a reader. */
export interface Schema<T> {
  readonly readers: Readonly<Record<keyof T, Reader>>;
  /** Other spellings, in lower case, each with the field that it stands for. */
  readonly aliases?: ReadonlyMap<string, string>;
  readonly check: Check<T | null | undefined>;
}

export type AnySchema = Pick<Schema<Fields>, 'readers' | 'aliases'>;

/** How to read a hero, a villain or a knight. */
export interface FighterSchema<T> extends Schema<T> {
  /** The path that a flat column stands for: `weapon.power` for `Weapon Power`. */
  readonly pathOf?: (tidy: string) => string | undefined;
  /** In place of `readEntries`, where there are such columns. */
  readonly read?: (entries: readonly Entry[], notation: Notation) => Reading<T>;
  /** Keys that the game itself refuses, such as a knight's `protection`. */
  readonly strays?: StrayKeys;
  /** Without this, a number under an extra key is harmless. */
  readonly lostNumbers?: {
    /** Whether a number that is not read may have been meant to count, in a row with these headings. */
    readonly mayCountIn: (headings: readonly Heading[]) => boolean;
    /** For a row, how to make such a number count. It is asked once for each key. */
    readonly remedyIn: (row: readonly Entry[]) => (extra: Entry) => string;
  };
}

/** How to read a sheet of them. Make one for each call of a parser, for `clashIssues` to start anew. */
export interface SheetSchema<T> extends FighterSchema<T> {
  /** The fields by which a table's header is recognised. */
  readonly required: readonly string[];
  /** The name of each column that a fighter needs, by its path. */
  readonly neededColumns: Readonly<Record<string, string>>;
  /** What to tell of the other columns, where no header is found. */
  readonly optionalColumns: string;
  /** Whether a path is a stat's. Any other takes text. */
  readonly takesNumber: (path: string) => boolean;
  /** Whether an entry says nothing, given which plain values say nothing. */
  readonly isEmpty: (entry: Entry, isNothing: (value: unknown) => boolean) => boolean;
  /** A hero needs a category, and has only one figure, which can match a sum by chance. */
  readonly isHero: boolean;
  /** The cells that a summary adds up. */
  readonly figuresIn: (entries: readonly Entry[]) => Cells;
  /** What is wrong with a fighter beside the earlier ones, whom it remembers. */
  readonly clashIssues: (fighter: Fields) => Issues;
}

/** The field that a tidy key stands for. */
export function fieldIn({ readers, aliases }: AnySchema, tidy: string): string | undefined {
  return aliases?.get(tidy) ?? Object.keys(readers).find((field) => tidyKey(field) === tidy);
}

/** A `takesNumber` that goes by the readers, so that a new field cannot be missed. */
export function numberTest(...schemas: readonly AnySchema[]): (path: string) => boolean {
  const stats = schemas
    .flatMap(({ readers }) => Object.keys(readers).filter((field) => readers[field] === readNumber))
    .map(tidyKey);
  return (path) => stats.includes(tidyKey(path.slice(path.lastIndexOf('.') + 1)));
}
