/**
 * Whom the heroes fight. Extra keys, such as an `id`, are kept but are not in this type. Extend it
 * with yours, and {@link resolveFight} gives them back typed.
 */
export interface Villain {
  /** Any text of 1 to 1,000 characters. */
  readonly name: string;
  /** More than 0 to start a fight, and at most 1e12. */
  readonly health: number;
  /** Only heroes of exactly this category fight. 1 to 1,000 characters. */
  readonly category: string;
}

/**
 * One who may fight the villain. Extra keys, such as an `id`, are kept but are not in this type.
 * Extend it with yours, and {@link resolveFight} gives them back typed.
 */
export interface Hero {
  /** Any text of 1 to 1,000 characters. */
  readonly name: string;
  /** From 0 to 1e12. A fight does not change it. */
  readonly health: number;
  /** A hero fights only a villain of exactly the same category. 1 to 1,000 characters. */
  readonly category: string;
  /** Victories so far: any safe integer, negative too. */
  readonly score: number;
}

/** One hero's attempt on the villain. */
export interface Bout {
  /** The hero's place in the whole list, from 0. */
  readonly heroIndex: number;
  /** Whether this bout defeated the villain. */
  readonly heroWon: boolean;
  /** The villain's health going in. */
  readonly villainHealthBefore: number;
  /** The villain's health coming out, unrounded; 0 if the hero won. */
  readonly villainHealthAfter: number;
}

/** Your own hero type, with `score` widened to `number` because a fight can raise it. */
export type HeroAfterFight<H extends Hero> = Hero & {
  readonly [Key in keyof H]: Key extends 'score' ? number : H[Key];
};

/** Your own villain type, with `health` widened to `number` because a fight lowers it. */
export type VillainAfterFight<V extends Villain> = Villain & {
  readonly [Key in keyof V]: Key extends 'health' ? number : V[Key];
};

/**
 * What every fight leaves behind, whoever won.
 *
 * @typeParam H - Your own hero type.
 * @typeParam V - Your own villain type.
 */
export interface FightAftermath<H extends Hero = Hero, V extends Villain = Villain> {
  /** The whole list, with the winner's score raised: ready for the next villain. */
  readonly heroes: readonly HeroAfterFight<H>[];
  /** The villain with the health that is left, unrounded; 0 if defeated. */
  readonly villain: VillainAfterFight<V>;
  /** The bouts, in the order they were fought. */
  readonly bouts: readonly Bout[];
}

/**
 * The outcome when a hero defeats the villain.
 *
 * @typeParam H - Your own hero type.
 */
export interface HeroVictory<H extends Hero = Hero> {
  /** The side that won. */
  readonly winner: 'hero';
  // An editor joins the comments of a union's members unless they are the same, so keep them so.
  /** The winning hero, as a plain object with the raised score, or `null` if the villain won. */
  readonly hero: HeroAfterFight<H>;
}

/** The outcome when the villain outlasts every hero. */
export interface VillainVictory {
  /** The side that won. */
  readonly winner: 'villain';
  /** The winning hero, as a plain object with the raised score, or `null` if the villain won. */
  readonly hero: null;
}

/** A whole fight, from {@link resolveFight}. Testing `winner` narrows `hero`. */
export type FightResult<H extends Hero = Hero, V extends Villain = Villain> = FightAftermath<H, V> &
  (HeroVictory<H> | VillainVictory);
