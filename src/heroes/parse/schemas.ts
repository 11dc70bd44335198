// How a hero and a villain are read.

import type { Issues } from '../../input/check/issues.js';
import { cellOf } from '../../input/parse/cells/keys.js';
import { readNumber } from '../../input/parse/cells/number.js';
import { readText } from '../../input/parse/cells/reading.js';
import { RENAME } from '../../input/parse/fighters/dangers.js';
import { numberTest, type Schema, type SheetSchema } from '../../input/parse/setup/schema.js';
import { isRecord } from '../../input/values.js';
import { heroIssues, villainIssues } from '../check.js';
import type { Hero, Villain } from '../types.js';
import { lookAlikeIssues, readCategory } from './category.js';

/** A hero as people write one, who may have no score yet. */
export type WrittenHero = Omit<Hero, 'score'> & Partial<Pick<Hero, 'score'>>;

const HERO: Schema<WrittenHero> = {
  readers: { name: readText, health: readNumber, category: readCategory, score: readNumber },
  check: writtenHeroIssues,
};

export const VILLAIN: Schema<Villain> = {
  readers: { name: readText, health: readNumber, category: readCategory },
  check: villainIssues,
};

export function heroSheet(): SheetSchema<WrittenHero> {
  const spellings = new Map<string, string>();
  return {
    ...HERO,
    lostNumbers: {
      // Only a score can be lost, and its header may be anything: `W`, `Total`, `Punkte`.
      mayCountIn: (headings) => !headings.some(({ field }) => field === 'score'),
      remedyIn: () => () => `${RENAME}, to "Score"`,
    },
    required: ['name', 'health', 'category'],
    neededColumns: { name: 'Name', health: 'Health', category: 'Category' },
    optionalColumns: '"Score" is optional',
    takesNumber: numberTest(HERO),
    isEmpty: ({ value }, isNothing) => isNothing(value),
    isHero: true,
    figuresIn: (entries) => [cellOf(entries, 'health')],
    clashIssues: (hero) => lookAlikeIssues(hero, spellings),
  };
}

function writtenHeroIssues(hero: unknown): Issues<WrittenHero> {
  return heroIssues(isRecord(hero) && hero.score === undefined ? { ...hero, score: 0 } : hero);
}
