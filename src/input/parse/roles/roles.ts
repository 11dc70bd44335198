// Whether a row fights: by the option `rows`, or else by its place, or else by its clues.

import type { Row, Sheet } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { addTo, cluesOf, readsAsFighter, textsOf, type Clues, type Seen } from './clues.js';
import { isSummary, isTotalOfNobody, mayBeSummary, sumsUp } from './summaries.js';
import { afterFighter, afterSummary, NO_TALLY, type Figures, type Tally } from './tally.js';

export type Role = 'fighter' | 'skipped' | 'in doubt';

/** A row that is not blank, and what it is taken for. */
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
  const seen: Seen = { figures: new Set(), categories: new Set() };

  for (const row of sheet.rows()) {
    if (row.isAboveHeader && !readsAsFighter(row, schema)) continue; // A title.
    if (settings.rows === 'keep') {
      const isKept = !row.isAboveHeader;
      yield { row, role: isKept ? 'fighter' : 'in doubt', isKept, figures: [] };
      continue;
    }
    const clues = cluesOf(row, seen, schema, settings);
    const given = roleInOptions(row, schema, settings.rows);
    const role = given ?? roleByPlace(row, clues, sheet) ?? roleByClues(clues, tallies);
    if (role === 'fighter') addTo(seen, clues);
    tallies = talliesAfter(role, clues, tallies);
    yield { row, role, isKept: given === 'fighter', figures: clues.figures };
  }
}

/** The first knight, if that is the total of the others. It shows only once they are all read. */
export function totalOnTop<T>(
  cast: readonly Casting[],
  { isHero }: SheetSchema<T>,
): Row | undefined {
  const [first, ...others] = cast.filter(({ role }) => role === 'fighter');
  if (isHero || !first || first.isKept) return undefined;
  const below = others.map(({ figures }) => figures);
  return sumsUp(first.figures, below) ? first.row : undefined;
}

function roleInOptions<T>(
  row: Row,
  schema: SheetSchema<T>,
  rows: Exclude<Settings['rows'], 'keep'>,
): Role | undefined {
  if (rows.keep.size + rows.skip.size === 0) return undefined;
  const texts = textsOf(row, schema);
  if (texts.some((text) => rows.keep.has(text))) return 'fighter';
  return texts.some((text) => rows.skip.has(text)) ? 'skipped' : undefined;
}

/** A row on its own has nothing to sum up. An object on its own may be a form, and is no template. */
function roleByPlace(row: Row, clues: Clues, { hasSeveral, headerPath }: Sheet): Role | undefined {
  if (row.isAboveHeader) return 'in doubt';
  if (hasSeveral) return undefined;
  return headerPath !== undefined && isTotalOfNobody(clues) ? 'skipped' : 'fighter';
}

function roleByClues(clues: Clues, tallies: readonly Tally[]): Role {
  const groups = [...tallies.map(({ all }) => all), ...tallies.map(({ section }) => section)];
  if (isSummary(clues, groups)) return 'skipped';
  return mayBeSummary(clues, groups) ? 'in doubt' : 'fighter';
}

/** A row in doubt is tallied both ways, so that it does not put the summaries below it in doubt. */
function talliesAfter(role: Role, { figures }: Clues, tallies: Tally[]): Tally[] {
  const asFighter = (tally: Tally): Tally => afterFighter(tally, figures);
  if (role === 'fighter') return tallies.map(asFighter);
  if (role === 'skipped') return tallies.map(afterSummary);
  return [...tallies.map(afterSummary), ...tallies.map(asFighter)].slice(0, MAX_TALLIES);
}
