// Rows that sum up the fighters above them, such as `Total` or `Average`, and must not fight.
// The three rules have the same numbers in docs/sheets.md. Their exceptions are told only here.

import { tidyKey } from '../../values.js';
import { areMeans, areSums, figureIn, NOBODY, withFighter } from './figures.js';
import type { Figures, Group } from './figures.js';
import type { Header, Row } from '../header.js';
import { ANY_TOTAL, hasWord, labelsOf, maySumUp, PLAIN_TOTAL, SUM_OR_MEAN } from './labels.js';
import type { Labels } from './labels.js';
import { isNumber } from '../number.js';
import type { ParseOptions } from '../options.js';
import { isBlank } from '../reading.js';

/** The required columns that tell a summary from a fighter. */
export interface SummaryColumns {
  /** The stats whose sums or means a summary holds. */
  readonly stats: readonly string[];
  /** Heroes have one: `Total,500,S` has a category, so it is a hero called Total. */
  readonly category?: string;
}

/** What the rules see of a row. */
interface Clues extends Labels {
  readonly name: unknown;
  readonly category: unknown;
  readonly figures: Figures;
}

/** What the rules know of the fighters above it. */
interface Above {
  all: Group;
  /** Those since the previous summary. Summaries that follow each other share one section. */
  section: Group;
  lastTwo: readonly Clues[];
  readonly knownFirstWords: Set<string>;
}

export function withoutSummaries(
  rows: readonly Row[],
  header: Header,
  columns: SummaryColumns,
  options: ParseOptions,
): readonly Row[] {
  const names = header.names.map(tidyKey);
  const nameAt = names.indexOf('name');
  const categoryAt = names.findIndex((name) => name === columns.category);
  const statsAt = columns.stats.map((stat) => names.indexOf(stat));
  const cluesOf = ({ cells }: Row): Clues => ({
    ...labelsOf(cells, nameAt),
    name: cells[nameAt],
    category: cells[categoryAt],
    figures: statsAt.map((index) => figureIn(cells[index], options)),
  });

  // With no such label there is nothing to compare, so no stat is read.
  if (!rows.some(({ cells }) => maySumUp(labelsOf(cells, nameAt)))) return rows;

  const kept: Row[] = [];
  const above: Above = { all: NOBODY, section: NOBODY, lastTwo: [], knownFirstWords: new Set() };
  let isSectionOver = false;
  for (const row of rows) {
    const clues = cluesOf(row);
    if (isPlainTotal(clues) || isSumOrMean(clues, above) || isOtherTotal(clues, above)) {
      isSectionOver = true;
      continue;
    }
    kept.push(row);
    if (!clues.figures.some(Number.isFinite)) continue; // A note in the margin is no fighter.
    above.all = withFighter(above.all, clues.figures);
    above.section = withFighter(isSectionOver ? NOBODY : above.section, clues.figures);
    above.lastTwo = [...above.lastTwo.slice(-1), clues];
    above.knownFirstWords.add(clues.firstWords);
    isSectionOver = false;
  }
  return kept;
}

// 1. `Total`, whatever its figures, unless it is a hero with a name and a category.

function isPlainTotal({ label, name, category }: Clues): boolean {
  return PLAIN_TOTAL.test(label) && !(hasWord(name) && hasWord(category));
}

// 2. `Total`, `Sum` or `Average`, with the sums or the means of the fighters above.

function isSumOrMean({ label, figures }: Clues, { all, section }: Above): boolean {
  if (!PLAIN_TOTAL.test(label) && !SUM_OR_MEAN.test(label)) return false;
  // `Average,25,-` can be no knight, so an hp that cannot be read leaves it to the power.
  const known = figures.slice(1).some(Number.isNaN) ? figures.slice(0, 1) : figures;
  return [all, section].some((group) => areSums(known, group) || areMeans(known, group));
}

// 3. `Club total`, with the sums of two or more fighters.

function isOtherTotal(row: Clues, { all, section, lastTwo, knownFirstWords }: Above): boolean {
  const addsUp = (group: Group): boolean => group.count >= 2 && areSums(row.figures, group);
  if (!addsUp(all) && !addsUp(section)) return false;
  if (PLAIN_TOTAL.test(row.firstWords) && runsTogether(row.name, lastTwo)) return true;

  // One health can agree by chance, so `Total Chaos,400,S` stays, and so does `Total,King,400,S`.
  const last = lastTwo.at(-1);
  if (isLike(row.name, last?.name) && isLike(row.category, last?.category)) return false;

  const isTeam = knownFirstWords.has(row.firstWords); // `Total War`, if a fighter above is in it.
  return ANY_TOTAL.test(row.label) || (ANY_TOTAL.test(row.firstWords) && !isTeam);
}

/**
 * pandas adds up names as well, so `Total,AshBo,400,SS` is a summary below Ash and Bo. A longer sum
 * of names ends in the same two.
 */
function runsTogether(name: unknown, fighters: readonly Clues[]): boolean {
  const names = fighters.map((fighter) => fighter.name);
  return (
    hasWord(name) && names.every((one) => typeof one === 'string') && name.endsWith(names.join(''))
  );
}

/**
 * A word may always be a name or a category. `2` may be one below a `1`, and any marks below other
 * marks: `Club total,400,-` fights below a hero in category `★`.
 */
function isLike(cell: unknown, above: unknown): boolean {
  return hasWord(cell) || (!isBlank(cell) && !hasWord(above) && isNumber(cell) === isNumber(above));
}
