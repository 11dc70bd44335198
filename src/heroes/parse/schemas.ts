// How a hero and a villain are read.

import type { Issues } from '../../input/check/issues.js';
import { cellOf, type Heading } from '../../input/parse/cells/keys.js';
import { readNumber } from '../../input/parse/cells/number.js';
import { readText } from '../../input/parse/cells/reading.js';
import { RENAME } from '../../input/parse/fighters/dangers.js';
import type { Settings } from '../../input/parse/setup/options.js';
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

/** `Hit Points` does not. */
const MEANS_SCORE = /^(total )?(points|pts)$|(^| )(scores?|wins|won|victories)( |$)/;

export function heroSheet(settings: Settings): SheetSchema<WrittenHero> {
  const spellings = new Map<string, string>();
  return {
    ...HERO,
    lostNumbers: {
      mayCountIn: (headings) => mayBeScore(headings, settings),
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

/**
 * Most tables of heroes have other numbers, such as `Level`, and only a score can be lost in them.
 * A sheet that needs `columns` may be in any language, so there any header may mean score.
 */
function mayBeScore(
  headings: readonly Heading[],
  { columns }: Settings,
): (words: string) => boolean {
  const hasScore = headings.some(({ field }) => field === 'score');
  return (words) => !hasScore && (columns.size > 0 || MEANS_SCORE.test(words));
}
