/** Up to 1,000,000 cells, from upstream to downstream: 1 is a punter and 0 is water. */
export type River = readonly number[];

/** Where a new river's randomness comes from. Give at most one; the default is `Math.random`. */
export interface Chance {
  /**
   * A finite number or any text, read as `String(seed)`. It gives the same river on every platform
   * and in every later release.
   */
  readonly seed?: number | string | undefined;
  /** Your own generator of numbers in [0, 1). It is called once for each cell, in order. */
  readonly random?: (() => number) | undefined;
}

/** Starts a game on a river that you made. */
export interface GivenRiverOptions {
  /** The river to play on. It is copied. */
  readonly river: River;
  /** Not allowed with `river`. */
  readonly size?: undefined;
  /** Not allowed with `river`. */
  readonly seed?: undefined;
  /** Not allowed with `river`. */
  readonly random?: undefined;
}

/** Starts a game on a random river. */
export interface RandomRiverOptions extends Chance {
  /** The number of cells, from 0 to 1,000,000. The default is 32. */
  readonly size?: number | undefined;
  /** Not allowed with `size`, `seed` or `random`. */
  readonly river?: undefined;
}

/** The options of {@link startPunts}: a river, or how to make one. */
export type PuntsOptions = GivenRiverOptions | RandomRiverOptions;

/** What came of one throw, from {@link throwTomato}. */
export interface TomatoThrow {
  /** Whether a punter was at the coordinate. */
  readonly hit: boolean;
  /** The points after the throw: one more for a hit. */
  readonly points: number;
  /** The river without the punter who was hit. The current has not moved it yet. */
  readonly river: River;
}

/** What happened in one turn. */
export interface PuntsTurn {
  /** Where the tomato was thrown. It may be outside the river. */
  readonly coordinate: number;
  /** Whether it hit a punter. */
  readonly hit: boolean;
  /** Whether the current then carried a punter off the end. */
  readonly escaped: boolean;
}

/**
 * The whole state of a game. `JSON.stringify(game)` saves it, {@link parsePuntsGame} loads it, and
 * keeping the previous state is undo. Extra keys, such as a `player`, are kept but not typed. To
 * keep your own type, write `{ ...mine, ...takePuntsTurn(mine, 1) }`.
 */
export interface PuntsGame {
  /** The version of the save format. */
  readonly version: 1;
  /** The river now. In the original game the player does not see it. */
  readonly river: River;
  /** Punters hit so far. */
  readonly points: number;
  /** Punters who got away so far. */
  readonly escapedCount: number;
  /** Tomatoes thrown so far. */
  readonly turnCount: number;
  /** The latest turn, or `null` before the first. */
  readonly lastTurn: PuntsTurn | null;
}

/** A line that the player typed, or `null` or `undefined` to stop playing. */
export type PuntsAnswer = string | null | undefined;

/** How {@link playPunts} reaches the player. The callbacks are called without `this`. */
export interface PuntsIO {
  /** Shows the prompt and gets the player's answer, now or later. */
  readonly ask: (prompt: string) => PuntsAnswer | PromiseLike<PuntsAnswer>;
  /** Shows one line, which has no newline. It is awaited. */
  readonly say: (line: string) => unknown;
  /** Gets each new state, after the hit or miss line, even if `say` threw. It is awaited. */
  readonly onTurn?: ((game: PuntsGame) => unknown) | undefined;
}
