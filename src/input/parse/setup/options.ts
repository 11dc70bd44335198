import { onlyFields } from '../../check/fields.js';
import {
  at,
  check,
  gather,
  mustBe,
  optional,
  type Check,
  type Issues,
} from '../../check/issues.js';
import { listIssues, repeatIssues } from '../../check/lists.js';
import { nameIssues, textIssues } from '../../check/text.js';
import { isList, isRecord } from '../../values.js';
import type { Notation } from '../cells/reading.js';
import { tidyCell, tidyHeader } from '../cells/tidy.js';

/** The options of {@link parseHeroes}, {@link parseVillain} and {@link parseRoster}. */
export interface ParseOptions {
  /** The decimal mark; the other one groups thousands. With neither, `3,000` is an error. */
  readonly decimal?: '.' | ',' | undefined;
  /**
   * New names for headers, or for a fighter's keys, as in `{ Nombre: 'Name', Helmet: 'Armour 1' }`.
   * They are given before anything is read. Letter case, extra spaces and line breaks do not
   * matter.
   */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  /**
   * Your own keys or columns, such as `['Team']`, in any letter case. They are kept, and have no
   * effect. Any other key that is filled and is not read, on a fighter or in a template's unused
   * row, is then an `unknown-key` error, so `[]` allows none. `'keep'` is as if you listed them all,
   * for your program's own keys or for what you saved. A key that the game refuses, such as
   * `Protection`, cannot be listed.
   */
  readonly extraKeys?: 'keep' | readonly string[] | undefined;
  /**
   * What the rows of a table or a list are, as in `{ Summe: 'skip', 'Sir Total': 'keep' }`. An entry
   * holds for each row with that whole text in a cell, in that letter case, except that `true`
   * matches `TRUE`. `keep` wins over `skip`.
   * Or pass `'keep'` alone, for names that players choose or a list that you saved: each row below
   * the header that has a name, even `0`, is then a fighter.
   */
  readonly rows?: 'keep' | Readonly<Record<string, 'skip' | 'keep'>> | undefined;
}

/** The options, checked and ready for looking up. Keys are as `tidyHeader` gives them. */
export interface Settings extends Notation {
  readonly columns: ReadonlyMap<string, string>;
  /** Each with its spelling in the option. */
  readonly extraKeys: 'keep' | ReadonlyMap<string, string> | undefined;
  readonly rows: 'keep' | Readonly<Record<'skip' | 'keep', ReadonlySet<string>>>;
}

export function readOptions(given: unknown): Settings {
  // As a callback, as in `rows.map(parseVillain)`, a parser is handed an index or a key.
  const options = typeof given === 'object' && given !== null ? given : {};
  check('options', options, optionsIssues);
  const { decimal, columns = {}, extraKeys, rows = {} } = options;
  return {
    decimal,
    columns: new Map(Object.entries(columns).map(([key, name]) => [tidyHeader(key), name])),
    extraKeys: isList(extraKeys)
      ? new Map(extraKeys.map((key) => [tidyHeader(key), key]))
      : extraKeys,
    rows: rows === 'keep' ? rows : { skip: textsTo('skip', rows), keep: textsTo('keep', rows) },
  };
}

function textsTo(action: string, rows: Readonly<Record<string, string>>): ReadonlySet<string> {
  const texts = Object.keys(rows).filter((text) => rows[text] === action);
  return new Set(texts.map(tidyCell));
}

function optionsIssues(options: unknown): Issues<ParseOptions> {
  if (!isRecord(options)) return mustBe('an object', options);
  return onlyFields<ParseOptions>(options, {
    decimal: optional(options.decimal, eitherOf('.', ',')),
    columns: optional(options.columns, columnsIssues),
    extraKeys: optional(options.extraKeys, extraKeysIssues),
    rows: optional(options.rows, rowsIssues),
  });
}

function extraKeysIssues(keys: unknown): Issues<ParseOptions['extraKeys']> {
  if (isList(keys)) return listIssues(keys, textIssues);
  return keys === 'keep' ? [] : mustBe('a list, or "keep"', keys);
}

function rowsIssues(rows: unknown): Issues<ParseOptions['rows']> {
  if (isRecord(rows)) return recordIssues(rows, eitherOf('skip', 'keep'));
  return rows === 'keep' ? [] : mustBe('an object, or "keep"', rows);
}

function columnsIssues(columns: unknown): Issues<Record<string, string>> {
  const renamed = new Set<unknown>();
  return recordIssues(columns, (name, key) => [
    ...nameIssues(name),
    ...repeatIssues(tidyHeader(key), renamed, 'renamed only once'),
  ]);
}

function recordIssues<T>(
  record: unknown,
  issuesOf: (value: unknown, key: string) => Issues<T>,
): Issues<Record<string, T>> {
  if (!isRecord(record)) return mustBe('an object', record);
  return gather(Object.entries(record), ([key, value]) => at(key, issuesOf(value, key)));
}

function eitherOf<T extends string>(one: T, other: T): Check<T> {
  return (value) =>
    value === one || value === other ? [] : mustBe(`"${one}" or "${other}"`, value);
}
