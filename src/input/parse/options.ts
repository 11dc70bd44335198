import { onlyFields } from '../check/fields.js';
import { mustBe, optional, throwIfAny, type Issues } from '../check/issues.js';
import { isObject } from '../values.js';

/** The options of {@link parseHeroes}, {@link parseVillain} and {@link parseRoster}. */
export interface ParseOptions {
  /** The decimal mark; the other one groups thousands. With neither, `3,000` is an error. */
  readonly decimal?: '.' | ',' | undefined;
}

/**
 * A parser that serves as a callback is handed an index, or its caller's context. So the second
 * argument counts as options only if it has `decimal`. Misspelling that does no harm: `"3,000"` is
 * then refused, and not guessed at.
 */
export function readOptions(options: unknown): ParseOptions {
  if (!isObject(options) || !('decimal' in options)) return {};
  const checked = { decimal: optional(options.decimal, markIssues) };
  throwIfAny('options', onlyFields<ParseOptions>(options, checked));
  return options;
}

function markIssues(mark: unknown): Issues<'.' | ','> {
  return mark === '.' || mark === ',' ? [] : mustBe('"." or ","', mark);
}
