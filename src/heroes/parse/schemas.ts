// How a hero and a villain are read.

import type { Issues } from '../../input/check/issues.js';
import { cellOf, type Entry } from '../../input/parse/keys.js';
import { readNumber } from '../../input/parse/number.js';
import type { Schema } from '../../input/parse/object.js';
import { isBlank, readText } from '../../input/parse/reading.js';
import type { SheetSchema } from '../../input/parse/types.js';
import { isRecord } from '../../input/values.js';
import { heroIssues, villainIssues } from '../check.js';
import type { Hero, Villain } from '../types.js';
import { letterCaseIssues, readCategory } from './category.js';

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

const MEANS_SCORE = /^\s*points\s*$|(^|\P{L})(scores?|wins|victories)(?!\p{L})/iu;

export function heroSheet(): SheetSchema<WrittenHero> {
  const spellings = new Map<string, string>();
  return {
    ...HERO,
    lostNumbers: { mayCountIn, meant: '"Score"' },
    required: ['name', 'health', 'category'],
    isTextField,
    isNumberField: (field) => !isTextField(field),
    needsHeaders: false,
    isEmpty: ({ value }) => isBlank(value),
    figuresIn: (entries) => [cellOf(entries, 'health')],
    clashIssues: (hero) => letterCaseIssues(hero, spellings),
  };
}

function isTextField(field: string): boolean {
  return field === 'name' || field === 'category';
}

function writtenHeroIssues(hero: unknown): Issues<WrittenHero> {
  return heroIssues(isRecord(hero) && hero.score === undefined ? { ...hero, score: 0 } : hero);
}

/** Most tables of heroes have other numbers, such as `Level`. Only a score can be lost in them. */
function mayCountIn(entries: readonly Entry[]): (extra: Entry) => boolean {
  const hasScore = entries.some(({ field }) => field === 'score');
  return (extra) => !hasScore && meansScore(extra);
}

/** `highScore` has the word too. */
function meansScore({ key }: Entry): boolean {
  return MEANS_SCORE.test(key.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}
