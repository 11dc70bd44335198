/** What a knight fights with. Any finite numbers. Results have 6 decimal places, fewer past 1e9. */
export interface KnightStats {
  /** Hit points. A knight with 0 or less after an exchange has fallen. */
  readonly hp: number;
  /** The strength of each blow. */
  readonly power: number;
  /** Taken off the power of each blow received. */
  readonly protection: number;
}

/** One piece of armour. It may be labelled with `part`, `name`, or neither. */
export interface ArmourPiece {
  /** A label such as `'helmet'`. It has no effect. */
  readonly part?: string | undefined;
  /** Another label. It has no effect. */
  readonly name?: string | undefined;
  /** Added to the knight's protection. It may be negative. */
  readonly protection: number;
}

/** A knight's one weapon. */
export interface Weapon {
  /** A label. It has no effect. */
  readonly name?: string | undefined;
  /** Added to the knight's power. It may be negative. */
  readonly power: number;
}

/** What a potion adds to each stat, of either sign. No other key is allowed. */
export interface PotionEffect {
  /** Added to the knight's hp. */
  readonly hp?: number | undefined;
  /** Added to the knight's power. */
  readonly power?: number | undefined;
  /** Added to the knight's protection. */
  readonly protection?: number | undefined;
}

/** A potion, drunk once before the first exchange. */
export interface Potion {
  /** A label. It has no effect. */
  readonly name?: string | undefined;
  /** What it does. */
  readonly effect: PotionEffect;
}

/**
 * A knight and their kit, before preparation. Numbers may have either sign and are at most 1e12 in
 * size. Extra keys, such as an `id`, are allowed but are not in this type, so TypeScript refuses
 * one on a knight written inline. Put the knight in a variable first, or extend this type.
 */
export interface Knight {
  /** Any text of 1 to 1,000 characters. */
  readonly name: string;
  /** Power without the weapon or the potion. */
  readonly power: number;
  /** Hit points without the potion. */
  readonly hp: number;
  /** Any number of pieces. */
  readonly armour?: readonly ArmourPiece[] | null | undefined;
  /** Exactly one weapon. */
  readonly weapon: Weapon;
  /** At most one potion. */
  readonly potion?: Potion | null | undefined;
  /** Not allowed: protection starts at 0, and comes from armour and potions. */
  readonly protection?: undefined;
}

/** Knights by key, in a plain object. Pairings and standings refer to the keys. */
export type Roster<K extends string = string> = Readonly<Record<K, Knight>>;

/** The keys of the standard roster, {@link KNIGHTS}. */
export type StandardKnightKey = 'lancelot' | 'arthur' | 'mordred' | 'red_knight';

/** The roster keys of two knights who meet. The length is checked at run time. */
export type Pairing = readonly string[];

/** A pairing whose length has been checked. */
export type Pair<K extends string = string> = readonly [K, K];

/** How a duel is fought. The defaults are the original game. */
export interface DuelRules {
  /** The most exchanges to fight: a whole number from 1 to 1,000. The default is 1. */
  readonly maxRounds?: number | undefined;
  /**
   * The least damage a blow does: 0 or more. By default there is no least, so protection above the
   * opponent's power heals; `0` turns that off.
   */
  readonly minDamage?: number | undefined;
}

/** The rules of each duel in a {@link battle}, and who meets whom. */
export interface BattleOptions extends DuelRules {
  /** Pairs of roster keys, each key at most once. The default is {@link PAIRINGS}. */
  readonly pairings?: readonly Pairing[] | undefined;
}

/** Each fighter's hp after a {@link battle}, by name (not by roster key). */
export type BattleResult = Readonly<Record<string, number>>;

/** One of the two places in a duel. */
export type DuelSide = 'first' | 'second';

/** One knight's part in a duel. */
export interface Duelist {
  /** The knight's name. */
  readonly name: string;
  /** The stats as prepared, before the first exchange. */
  readonly stats: KnightStats;
  /** Hit points at the end; 0 if the knight fell. */
  readonly hp: number;
}

/** What one blow did to the knight who received it. */
export interface Wound {
  /** The damage taken, which may be more than the knight had hp. Negative damage heals. */
  readonly damage: number;
  /** Hit points after the blow; never below 0. */
  readonly hp: number;
}

/** One exchange, in which both knights strike at once. */
export interface DuelRound {
  /** What happened to the first knight. */
  readonly first: Wound;
  /** What happened to the second knight. */
  readonly second: Wound;
}

/** A whole duel, from {@link duel}. */
export interface DuelResult {
  /** The knight who was passed first. */
  readonly first: Duelist;
  /** The knight who was passed second. */
  readonly second: Duelist;
  /** Every exchange, in order. A duel has at least one. */
  readonly rounds: readonly DuelRound[];
  /** The only knight left standing, or `null` for a draw: both stand, or both fell. */
  readonly winner: DuelSide | null;
}

/**
 * One knight's row in the table of a {@link championship}.
 *
 * @typeParam K - The roster's keys.
 */
export interface Standing<K extends string = string> {
  /** The place, from 1. Knights level on wins, losses and `hpLeft` share one (1, 1, 3). */
  readonly rank: number;
  /** The knight's key in the roster. */
  readonly key: K;
  /** The knight's name. */
  readonly name: string;
  /** Duels in which only the opponent fell. */
  readonly wins: number;
  /** Duels in which both stood or both fell. */
  readonly draws: number;
  /** Duels in which only this knight fell. */
  readonly losses: number;
  /** Hit points at the end of each duel, added up. */
  readonly hpLeft: number;
}
