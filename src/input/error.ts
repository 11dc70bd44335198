/**
 * The cause of an {@link InputError}. Later releases may add codes.
 *
 * - `missing`: a required value is absent or blank.
 * - `invalid`: a value has the wrong type, or is one the rules do not allow.
 * - `unknown-key`: ignoring a key would silently change the result.
 * - `duplicate`: something that must be unique came twice.
 * - `too-large`: a number, text or list is past its limit.
 * - `game-over`: a turn was taken in a finished game.
 */
export type InputErrorCode =
  'missing' | 'invalid' | 'unknown-key' | 'duplicate' | 'too-large' | 'game-over' | (string & {});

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
  /** Where the bad value is, starting from the argument: `heroes[2].health`. */
  readonly path: string;
  /** What kind of problem it is. */
  readonly code: InputErrorCode;

  /**
   * Makes an error whose message is the path followed by the problem.
   *
   * @param path - Where the bad value is.
   * @param code - What kind of problem it is.
   * @param problem - The rest of the sentence: `must be a number; got "abc"`.
   */
  constructor(path: string, code: InputErrorCode, problem: string) {
    super(`${path} ${problem}`);
    this.path = path;
    this.code = code;
    Object.defineProperty(this, BRAND, {});
  }

  /**
   * Makes `instanceof` recognise an error from the other build. Subclasses keep the usual test.
   *
   * @hidden
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === InputError ? BRAND in Object(value) : super[Symbol.hasInstance](value);
  }
}
