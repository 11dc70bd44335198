import { showPath } from './show.js';

/**
 * The cause of an {@link InputError}. Later releases may add codes.
 *
 * - `missing`: a required value is absent. {@link parseHeroes}, {@link parseVillain} and
 *   {@link parseRoster} count a blank field, such as `''` or `null`, as absent.
 * - `invalid`: a value has the wrong type, or is one the rules do not allow.
 * - `unknown-key`: ignoring a key would silently change the result.
 * - `duplicate`: something that must be unique came twice.
 * - `too-large`: a number, text or list is past its limit.
 * - `game-over`: {@link takePuntsTurn} was given a finished game.
 */
export type InputErrorCode =
  'missing' | 'invalid' | 'unknown-key' | 'duplicate' | 'too-large' | 'game-over';

/** One mistake in the input. An {@link InputError} lists them. */
export interface InputIssue {
  /** Where the bad value is, starting from the argument: `heroes[2].health`. */
  readonly path: string;
  /** What kind of problem it is. */
  readonly code: InputErrorCode;
  /** The sentence without the path, to show beside a field: `must be a number; got "abc"`. */
  readonly problem: string;
}

// A program can load both the ESM and the CommonJS build. They share this symbol, not the class.
const BRAND = Symbol.for('pocket-battles.InputError');

/**
 * The only error that bad input gets. Branch on `path` and `code`: the wording of `message` may
 * change. `instanceof` holds across the ESM and CommonJS builds.
 *
 * @example
 * ```ts
 * try {
 *   fight([], { name: 'Boros', health: 0, category: 'S' });
 * } catch (error) {
 *   if (!(error instanceof InputError)) throw error;
 *   error.path; // => 'villain.health'
 *   error.code; // => 'invalid'
 * }
 * ```
 */
export class InputError extends Error {
  /** Always `'InputError'`. */
  override readonly name = 'InputError';
  /** Where the first bad value is, starting from the argument: `heroes[2].health`. */
  readonly path: string;
  /** What kind of problem the first is. */
  readonly code: InputErrorCode;
  /** From a parser all that it found, row by row, up to 100. From others, at least the first. */
  readonly issues: readonly InputIssue[];

  /**
   * Makes an error whose message is the path, the problem, and how many more issues there are.
   *
   * @param path - Where the bad value is.
   * @param code - What kind of problem it is.
   * @param problem - The rest of the sentence: `must be a number; got "abc"`.
   * @param more - Any further issues.
   */
  constructor(
    path: string,
    code: InputErrorCode,
    problem: string,
    more: readonly InputIssue[] = [],
  ) {
    super(`${showPath(path)} ${problem}${more.length > 0 ? ` (and ${more.length} more)` : ''}`);
    this.path = path;
    this.code = code;
    this.issues = [{ path, code, problem }, ...more];
    Object.defineProperty(this, BRAND, {});
  }

  /**
   * Makes `instanceof` recognise an error from the other build. The usual test comes first, since a
   * transpiled class asks `this instanceof InputError` before its constructor has set the brand.
   *
   * @hidden
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return super[Symbol.hasInstance](value) || (this === InputError && BRAND in Object(value));
  }
}
