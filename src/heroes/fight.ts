import { checkFight } from './check.js';
import { heroWonLine, villainWonLine } from './text.js';
import type { Bout, FightResult, Hero, Villain } from './types.js';

/**
 * Sends the heroes of the villain's category against it, in order, and says who won. A hero with
 * at least the villain's health wins; a weaker one costs the villain half of that hero's health.
 *
 * @typeParam H - Your own hero type.
 * @typeParam V - Your own villain type.
 * @param heroes - The heroes, in fighting order.
 * @param villain - Their opponent.
 * @returns The same sentence as `describeFight(resolveFight(heroes, villain))`.
 * @throws {@link InputError} if any hero, or the villain, is not valid.
 * @example
 * ```ts
 * const genos = { name: 'Genos', health: 3000, category: 'S', score: 0 };
 * fight([genos], { name: 'Hero Killer', health: 4000, category: 'S' });
 * // => 'Hero Killer prevailed with 2500.0HP left'
 * ```
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- lets literals have extra keys
export function fight<H extends Hero, V extends Villain>(heroes: readonly H[], villain: V): string {
  checkFight(heroes, villain);
  const { victor, villainHealth } = fightBouts(heroes, villain);
  return victor ? heroWonLine(victor.hero) : villainWonLine(villain.name, villainHealth);
}

/**
 * The same fight as {@link fight}, as data: every bout, and everyone's state afterwards. Your own
 * fields are kept, and typed.
 *
 * @typeParam H - Your own hero type.
 * @typeParam V - Your own villain type.
 * @param heroes - The heroes, in fighting order.
 * @param villain - Their opponent.
 * @returns The result. Pass its `heroes` to the next villain for a campaign.
 * @throws {@link InputError} if any hero, or the villain, is not valid.
 * @example
 * ```ts
 * const { hero, bouts } = resolveFight(
 *   [{ id: 7, name: 'King', health: 3750, category: 'S', score: 1 }],
 *   { name: 'Hero Killer', health: 2500, category: 'S' },
 * );
 * hero; // => { id: 7, name: 'King', health: 3750, category: 'S', score: 2 }
 * bouts.length; // => 1
 * ```
 */
export function resolveFight<H extends Hero, V extends Villain>(
  heroes: readonly H[],
  villain: V,
): FightResult<H, V>;
export function resolveFight(heroes: readonly Hero[], villain: Villain): FightResult {
  checkFight(heroes, villain);
  const bouts: Bout[] = [];
  const { victor, villainHealth } = fightBouts(heroes, villain, bouts);
  const aftermath = {
    heroes: heroes.map((hero, index) => (index === victor?.index ? victor.hero : hero)),
    villain: { ...villain, name: villain.name, health: villainHealth, category: villain.category },
    bouts,
  };
  return victor
    ? { winner: 'hero', hero: victor.hero, ...aftermath }
    : { winner: 'villain', hero: null, ...aftermath };
}

interface Outcome {
  readonly victor: { readonly index: number; readonly hero: Hero } | undefined;
  readonly villainHealth: number;
}

/** The rules of a fight. It records the bouts only if it is given a `log` to fill. */
function fightBouts(heroes: readonly Hero[], villain: Villain, log?: Bout[]): Outcome {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-conversion -- spares V8 an allocation per bout
  let health = +villain.health;
  let heroIndex = 0;
  let victor: Hero | undefined;
  for (const hero of heroes) {
    if (hero.category === villain.category) {
      const heroWon = hero.health >= health;
      const left = heroWon ? 0 : health - hero.health / 2;
      log?.push({ heroIndex, heroWon, villainHealthBefore: health, villainHealthAfter: left });
      health = left;
      if (heroWon) {
        victor = hero;
        break; // A `return` from inside the loop makes a long fight slower on Node 20.
      }
    }
    heroIndex++;
  }
  return {
    victor: victor && { index: heroIndex, hero: withVictory(victor) },
    villainHealth: health,
  };
}

function withVictory(hero: Hero): Hero {
  // Each field is named, here and for the villain, because a spread misses a class's getters.
  const { name, health, category, score } = hero;
  return { ...hero, name, health, category, score: score + 1 };
}
