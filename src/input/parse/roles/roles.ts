// Whether a row fights: by the option `rows`, or else by its place and its clues.

import { numberIn } from '../cells/number.js';
import { actionFor } from '../rows/named.js';
import type { Row, Sheet } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { addTo, cluesOf, readsAsFighter, type Clues, type Seen } from './clues.js';
import { isSummary, isTotalOfNobody, mayBeSummary, seemsToSumUp } from './summaries.js';
import {
  afterFighter,
  afterSummary,
  asSummed,
  NO_TALLY,
  type Figures,
  type Group,
  type Tally,
} from './tally.js';

export type Role = 'fighter' | 'skipped' | 'in doubt' | 'unused';

/** A row, and what it is taken for. */
export interface Casting {
  readonly row: Row;
  readonly role: Role;
  /** Whether it fights on the word of the option `rows`. */
  readonly isKept: boolean;
  readonly figures: Figures;
}

/** Each row in doubt doubles the tallies. Past this many, it is taken for a summary. */
const MAX_TALLIES = 16;

/** Each row in turn, judged by the fighters above it. */
export function* castRows<T>(
  sheet: Sheet,
  schema: SheetSchema<T>,
  settings: Settings,
): Iterable<Casting> {
  let tallies = [NO_TALLY];
  // What a spreadsheet's SUM would keep. It also counts rows of noughts, and fighters who are skipped:
  // below a skipped `Tor,25,60,`, a row that has Tor in its sums is in doubt.
  let sumTallies = [NO_TALLY];
  const seen: Seen = { figures: new Set(), categories: new Set() };

  for (const row of sheet.rows()) {
    if (row.isAboveHeader && !readsAsFighter(row, schema)) continue; // A title.
    const action = actionFor(row, schema, settings);
    if (row.isUnused) {
      const figures = schema.figuresIn(row.entries).map(numberIn);
      if (!row.isAboveHeader) sumTallies = sumTalliesAfter('fighter', figures, sumTallies);
      yield { row, role: action === 'skip' ? 'skipped' : 'unused', isKept: false, figures };
      continue;
    }
    const isKept = action === 'keep';
    if (settings.rows === 'keep') {
      yield { row, role: isKept ? 'fighter' : 'in doubt', isKept, figures: [] };
      continue;
    }
    const clues = cluesOf(row, seen, schema, settings);
    // What the row would be if the option did not skip it.
    const ownRole = isKept ? 'fighter' : roleOf(row, clues, sheet, tallies, sumTallies);
    const role = action === 'skip' ? 'skipped' : ownRole;
    if (role === 'fighter') addTo(seen, clues);
    tallies = talliesAfter(role, clues.figures, tallies);
    sumTallies = sumTalliesAfter(ownRole, clues.figures, sumTallies);
    yield { row, role, isKept, figures: clues.figures };
  }
}

/** The first rule that fits. The tallies of a SUM are a guess: they may ask, but skip no row. */
function roleOf(row: Row, clues: Clues, sheet: Sheet, tallies: Tally[], sumTallies: Tally[]): Role {
  if (row.isAboveHeader) return 'in doubt';
  // A line that was not split may be a fighter, and calling it one gets its issue reported. The rules
  // below would take `2;Mean;30;80;10` for a summary's label, and skip it.
  if (row.unsplitLine) return 'fighter';

  // A row on its own has no fighters to sum up. A table's lone `Total,0,0,0` is what an empty template
  // holds, but a lone object may be a form, filled in by a player called Total.
  if (!sheet.hasSeveral && sheet.headerPath && isTotalOfNobody(clues)) return 'skipped';
  const groups = groupsIn(tallies);
  if (sheet.hasSeveral && isSummary(clues, groups)) return 'skipped';
  if (sheet.hasSeveral && mayBeSummary(clues, groups)) return 'in doubt';
  return seemsToSumUp(clues, groupsIn(sumTallies)) ? 'in doubt' : 'fighter';
}

function groupsIn(tallies: readonly Tally[]): readonly Group[] {
  return [...tallies.map(({ all }) => all), ...tallies.map(({ section }) => section)];
}

/** A row in doubt is tallied both ways, so that it does not put the summaries below it in doubt. */
function talliesAfter(role: Role, figures: Figures, tallies: Tally[]): Tally[] {
  const asFighter = (tally: Tally): Tally => afterFighter(tally, figures);
  if (role === 'fighter') return tallies.map(asFighter);
  if (role === 'skipped') return tallies.map(afterSummary);
  return [...tallies.map(afterSummary), ...tallies.map(asFighter)].slice(0, MAX_TALLIES);
}

/** A row with no number, such as `Reserve,,,`, adds nothing to a SUM and ends no section of it. */
function sumTalliesAfter(role: Role, figures: Figures, tallies: Tally[]): Tally[] {
  return figures.some(Number.isFinite) ? talliesAfter(role, asSummed(figures), tallies) : tallies;
}
