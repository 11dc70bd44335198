// Rows that sum up the fighters above them, such as `Total` or `Average`, and must not fight.
// The three rules have the same numbers in docs/sheets.md. Their exceptions are told only here.

import { tidyKey } from '../../values.js';
import type { Header, Row } from '../header.js';
import type { ParseOptions } from '../options.js';
import { areMeans, areSums, figureIn, NOBODY, withFighter } from './figures.js';
import type { Figures, Group } from './figures.js';
import { hasWord, kindOf, type Kind } from './kind.js';
import { ANY_TOTAL, labelsOf, maySumUp, PLAIN_TOTAL, SUM_OR_MEAN, type Labels } from './labels.js';

/** The required columns that tell a summary from a fighter. */
export interface SummaryColumns {
  /** The stats whose sums or means a summary holds. */
  readonly stats: readonly string[];
  /** Heroes have one: `Total,500,S` has a category, so it is a hero called Total. */
  readonly category?: string;
}

/** What the rules see of a row. It is worked out once, as every summary below may ask for it. */
interface Clues extends Labels {
  readonly name: unknown;
  readonly nameKind: Kind;
  readonly categoryKind: Kind;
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
    nameKind: kindOf(cells[nameAt]),
    categoryKind: kindOf(cells[categoryAt]),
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

function isPlainTotal({ label, nameKind, categoryKind }: Clues): boolean {
  return PLAIN_TOTAL.test(label) && !(nameKind === 'word' && categoryKind === 'word');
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
  const isNameLike = isLike(row.nameKind, last?.nameKind);
  if (isNameLike && isLike(row.categoryKind, last?.categoryKind)) return false;

  const isTeam = knownFirstWords.has(row.firstWords); // `Total War`, if a fighter above is in it.
  return ANY_TOTAL.test(row.label) || (ANY_TOTAL.test(row.firstWords) && !isTeam);
}

/**
 * pandas adds up names as well, so `Total,AshBo,400,SS` is a summary below Ash and Bo. A longer sum
 * of names ends in the same two.
 */
function runsTogether(name: unknown, lastTwo: readonly Clues[]): boolean {
  const [first, second] = lastTwo.map((fighter) => fighter.name);
  if (!hasWord(name) || typeof first !== 'string' || typeof second !== 'string') return false;
  return name.endsWith(second) && name.endsWith(first, name.length - second.length);
}

/**
 * A word may always be a name or a category. `2` may be one below a `1`, and any marks below other
 * marks: `Club total,400,-` fights below a hero in category `★`.
 */
function isLike(kind: Kind, above: Kind | undefined): boolean {
  if (kind === 'marks') return above === 'marks' || above === 'blank';
  return kind === 'word' || (kind === 'number' && above === 'number');
}
