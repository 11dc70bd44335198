import { onlyFields } from '../check/fields.js';
import { mustBe, optional, throwIfAny, type Issues } from '../check/issues.js';
import { listIssues } from '../check/lists.js';
import { textIssues } from '../check/text.js';
import { isObject } from '../values.js';

/** The options of {@link parseHeroes}, {@link parseVillain} and {@link parseRoster}. */
export interface ParseOptions {
  /** The decimal mark; the other one groups thousands. With neither, `3,000` is an error. */
  readonly decimal?: '.' | ',' | undefined;
  /**
   * Your own keys or columns, such as `['Team']`, in any letter case. Any other key of a fighter
   * that is filled and is not read is then an `unknown-key` error, so `[]` allows none. Without
   * this option, a column such as `Helmet` is kept and has no effect.
   */
  readonly extraKeys?: readonly string[] | undefined;
}

/**
 * A parser that serves as a callback is handed an index, or its caller's context. So the second
 * argument counts as options only if it has `decimal` or `extraKeys`.
 */
export function readOptions(options: unknown): ParseOptions {
  if (!isObject(options) || !('decimal' in options || 'extraKeys' in options)) return {};
  const checked = {
    decimal: optional(options.decimal, markIssues),
    extraKeys: optional(options.extraKeys, (keys) => listIssues(keys, textIssues)),
  };
  throwIfAny('options', onlyFields<ParseOptions>(options, checked));
  return options;
}

function markIssues(mark: unknown): Issues<'.' | ','> {
  return mark === '.' || mark === ',' ? [] : mustBe('"." or ","', mark);
}
