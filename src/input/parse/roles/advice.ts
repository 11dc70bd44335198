// What to do about a row that is in doubt, or whose mistakes suggest that it is no fighter.

import { gather, issue, MAX_ISSUES, under, withAdvice, type Issues } from '../../check/issues.js';
import { cellOf } from '../cells/keys.js';
import { isBlank } from '../cells/reading.js';
import type { Action } from '../rows/named.js';
import type { Row, Sheet } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { headsInDoubt } from './heads.js';
import { judgementFinder } from './judgement.js';
import { harmlessOffers, judged, offersTo, type JudgedRow, type Offer } from './offers.js';
import { castRows, type Casting } from './roles.js';

/** The issues of the rows that were read, with that advice. */
export function advisedIssues<T>(
  read: readonly (Casting & { readonly issues: Issues<unknown> })[],
  sheet: Sheet,
  schema: SheetSchema<T>,
  settings: Settings,
): Issues {
  const heads = headsInDoubt(read, schema);
  const judgementOf = judgementFinder(read, heads, schema);
  /** Reading stops at 100 issues, but an entry of `rows` would also hold for the rows after that. */
  function* everyRow(): Iterable<JudgedRow> {
    for (const one of castRows(sheet, schema, settings)) yield judged(one.row, judgementOf(one));
  }

  const faulty = read
    .filter(
      ({ row, role, issues }) => issues.length > 0 || role === 'in doubt' || heads.has(row.path),
    )
    .slice(0, MAX_ISSUES)
    .map((one) => ({ ...judged(one.row, judgementOf(one)), issues: one.issues }));
  // An entry would take the place of `rows: 'keep'`.
  const advised = settings.rows === 'keep' ? [] : faulty.filter(needsAdvice);
  const candidates = advised.flatMap((one) => offersTo(one, schema));
  const offers = harmlessOffers(candidates, everyRow(), schema);

  return gather(faulty, ({ row, judgement, issues }) => {
    // No summary is looked for under `rows: 'keep'`, so there deleting a row does no harm.
    const skip = settings.rows === 'keep' ? 'delete it' : howTo('skip', row, offers);
    if (judgement === 'maybe no fighter') return withSkipAdvice(issues, row, skip);
    if (judgement !== 'in doubt') return issues;
    return [...doubtIssues(row, skip, toKeep(row, offers, schema)), ...issues];
  });
}

function needsAdvice({ judgement }: JudgedRow): boolean {
  return judgement === 'in doubt' || judgement === 'maybe no fighter';
}

function doubtIssues(row: Row, skip: string, keep: string): Issues {
  const problem = row.isAboveHeader
    ? `is above the header; if it is a fighter, move it below; if not, ${skip}`
    : `may sum up other rows; if it does, ${skip}; if it is a fighter, ${keep}`;
  return under(row.path, issue('invalid', problem));
}

/** The mend comes first: `,,,,plate,45` is no fighter, but skipping it would lose the armour. */
function withSkipAdvice(issues: Issues<unknown>, row: Row, skip: string): Issues {
  const first = issues.find(({ path }) => path.startsWith(row.path)); // Not the header's.
  const advice = `mend it, or if nothing in the row should count, ${skip}`;
  return issues.map((found) => (found === first ? withAdvice(found, advice) : found));
}

function toKeep<T>(row: Row, offers: readonly Offer[], { required }: SheetSchema<T>): string {
  const blank = required.filter((field) => isBlank(cellOf(row.entries, field)));
  const keep = howTo('keep', row, offers);
  return blank.length > 0 ? `${keep}, and fill in its ${blank.join(' and ')}` : keep;
}

/** Deleting a row is no way to skip it: a summary below would no longer add up, and would fight. */
function howTo(action: Action, row: Row, offers: readonly Offer[]): string {
  const best = offers.find((offer) => offer.to.row === row && offer.action === action);
  if (!best) return `give it a name of its own, to ${action} in the option rows`;
  return `pass rows: { ${JSON.stringify(best.text)}: "${action}" }`;
}
