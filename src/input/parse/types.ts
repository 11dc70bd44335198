// What the sheet parsers pass from step to step, and what they must be told about a game.

import type { StrayKeys } from '../check/fields.js';
import type { Issues } from '../check/issues.js';
import type { Fields } from '../values.js';
import type { Cells } from './header.js';
import type { Entry, Heading } from './keys.js';
import type { Schema } from './object.js';
import type { Settings } from './options.js';
import type { Reading } from './reading.js';

/** A row of a table or an object, taken apart. It may be a fighter. */
export interface Row {
  /** Where it is in the parser's argument: `[2]`, `.kay`, or `''` for a villain. */
  readonly path: string;
  readonly entries: readonly Entry[];
  /** All that it holds, under a header or not. */
  readonly cells: Cells;
  /** What stands over each of its cells, up to the last header. */
  readonly headings: readonly Heading[];
  /** Why its entries cannot be trusted, as when a cell has been pushed past the header. */
  readonly issues: Issues<unknown>;
  readonly isAboveHeader?: boolean;
}

/** A table, or a list of objects. */
export interface Sheet {
  /** A row is made when it is asked for, so that the work can stop once an error is full. */
  readonly rows: Iterable<Row>;
  /** How many there are, without those above a header. */
  readonly count: number;
  readonly headerPath?: string;
  /** Why no row can be read, as when there is no header. */
  readonly issues: Issues;
}

/** How to read a hero, a villain or a knight. */
export interface FighterSchema<T> extends Schema<T> {
  /** The path that a flat column stands for: `weapon.power` for `Weapon Power`. */
  readonly columnOf?: (tidy: string) => string | undefined;
  /** In place of `readEntries`, where there are such columns. */
  readonly read?: (entries: readonly Entry[], settings: Settings) => Reading<T>;
  /** Keys that the game itself refuses, such as a knight's `protection`. */
  readonly strays?: StrayKeys;
  /** Without this, a number under an extra key is harmless. */
  readonly lostNumbers?: {
    /** For a row, whether a number may have been meant to count, by the words of its header. */
    readonly mayCountIn: (headings: readonly Heading[]) => (words: string) => boolean;
    /** What such a key might be renamed to. */
    readonly meant: string;
  };
}

/** How to read a sheet of them. Make one for each call of a parser, for `clashIssues` to start anew. */
export interface SheetSchema<T> extends FighterSchema<T> {
  /** The fields by which a table's header is recognised. */
  readonly required: readonly string[];
  /** Whether a number is out of place under a field, as under a name, though not under a key. */
  readonly isTextField: (field: string) => boolean;
  readonly isNumberField: (field: string) => boolean;
  /** Whether an entry says nothing. A row of such entries is skipped. */
  readonly isEmpty: (entry: Entry) => boolean;
  /** The cells that a summary adds up. */
  readonly figuresIn: (entries: readonly Entry[]) => Cells;
  /** What is wrong with a fighter beside the earlier ones, whom it remembers. */
  readonly clashIssues: (fighter: Fields) => Issues;
}
