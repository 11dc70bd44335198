import { dustIn, dustOfBout, oldDustIn, reaches } from './arithmetic.js';
import type { Bout, FightResult, Hero, Villain } from './types.js';

export function resolveFight(heroes: readonly Hero[], villain: Villain): FightResult {
  const bouts: Bout[] = [];
  let health = villain.health;
  const oldDust = oldDustIn(health);
  let dust = oldDust + dustIn(health); // The rounding error in `health`, which must not decide a tie.

  for (const [heroIndex, hero] of heroes.entries()) {
    // 1. The heroes of the villain's category go in one at a time.
    if (hero.category !== villain.category) continue;

    // 2. A hero with at least the villain's health wins.
    const heroWon = reaches(hero.health, health, bouts.length === 0 ? oldDust : dust);

    // 3. A weaker hero takes half of their own health off the villain's.
    const left = heroWon ? 0 : health - hero.health / 2;

    bouts.push({ heroIndex, heroWon, villainHealthBefore: health, villainHealthAfter: left });
    if (heroWon) {
      // 4. A winner's score rises by 1, and the fight ends.
      const winner = withScore(hero, hero.score + 1);
      const party = heroes.map((other, index) => (index === heroIndex ? winner : other));
      return {
        winner: 'hero',
        hero: winner,
        heroes: party,
        villain: withHealth(villain, 0),
        bouts,
      };
    }
    dust += dustOfBout(health, hero.health, left);
    health = left;
  }

  // 5. If the heroes run out, the villain prevails.
  const survivor = withHealth(villain, health);
  return { winner: 'villain', hero: null, heroes: [...heroes], villain: survivor, bouts };
}

// These two name each field, because a spread misses a class's getters.

function withScore(hero: Hero, score: number): Hero {
  const named = { name: hero.name, health: hero.health, category: hero.category, score };
  return { ...hero, ...(named satisfies Complete<typeof named, Hero>) };
}

function withHealth(villain: Villain, health: number): Villain {
  const named = { name: villain.name, health, category: villain.category };
  return { ...villain, ...(named satisfies Complete<typeof named, Villain>) };
}

/**
 * Asks for each field of `T` that `Named` lacks, so that a new stat does not compile until named.
 * Without `Named &` it would be `{}` while nothing is lacking, which the linter refuses.
 */
type Complete<Named, T> = Named & Record<Exclude<keyof T, keyof Named>, unknown>;
