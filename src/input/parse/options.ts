import { onlyFields } from '../check/fields.js';
import { mustBe, optional, throwIfAny, type Issues } from '../check/issues.js';
import { isObject } from '../values.js';

/** The options of {@link parseHeroes}, {@link parseVillain} and {@link parseRoster}. */
export interface ParseOptions {
  /** The decimal mark; the other one groups thousands. With neither, `3,000` is an error. */
  readonly decimal?: '.' | ',' | undefined;
}

const ABOUT_NUMBERS = /decim|thousand|separator|locale/i;

/**
 * A parser that serves as a callback is handed an index, or its caller's context. So the second
 * argument counts as options only if it says something about numbers.
 */
export function readOptions(options: unknown): ParseOptions {
  if (!isObject(options)) return {};
  const counts =
    'decimal' in options || Object.keys(options).some((key) => ABOUT_NUMBERS.test(key));
  if (!counts) return {};
  const checked = { decimal: optional(options.decimal, markIssues) };
  throwIfAny('options', onlyFields<ParseOptions>(options, checked));
  return options;
}

function markIssues(mark: unknown): Issues<'.' | ','> {
  return mark === '.' || mark === ',' ? [] : mustBe('"." or ","', mark);
}
