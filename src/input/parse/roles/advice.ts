// What to do about a row that is in doubt, or whose mistakes suggest that it is no fighter.

import { issue, under, withAdvice, type Issues } from '../../check/issues.js';
import { cellOf, type Cells } from '../cells/keys.js';
import { isNumber } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { Row, Sheet } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import { entryFinder, type EntryFinder } from './entries.js';
import { castRows, totalOnTop, type Casting } from './roles.js';

/** For the rows that were read, and then for one of them, gives its issues with that advice. */
export function rowAdviser<T>(
  read: readonly Casting[],
  sheet: Sheet,
  schema: SheetSchema<T>,
  settings: Settings,
): (casting: Casting & { readonly issues: Issues<unknown> }) => Issues<unknown> {
  const top = totalOnTop(read, schema);
  const mayBeNoFighter = noFighterTest(read, schema);
  let findEntry: EntryFinder | undefined;

  const entryFor: EntryFinder = (row, action) => {
    if (settings.rows === 'keep') return undefined; // An entry would take its place.
    // The whole sheet, since an entry also holds for the rows below a full error.
    findEntry ??= entryFinder(castRows(sheet, schema, settings), mayBeNoFighter, schema);
    return findEntry(row, action);
  };
  const toSkip = (row: Row): string => entryFor(row, 'skip') ?? 'delete it';

  function toKeep(row: Row): string {
    const blank = schema.required.filter((field) => isBlank(cellOf(row.entries, field)));
    const keep = entryFor(row, 'keep') ?? 'give it a name of its own, to keep in the option rows';
    return blank.length > 0 ? `${keep}, and fill in its ${blank.join(' and ')}` : keep;
  }

  function doubtIssues(row: Row): Issues {
    const problem = row.isAboveHeader
      ? `is above the header; if it is a fighter, move it below; if not, ${toSkip(row)}`
      : `may sum up other rows; if it does, ${toSkip(row)}; if it is a fighter, ${toKeep(row)}`;
    return under(row.path, issue('invalid', problem));
  }

  return (casting) => {
    const { row, role, issues } = casting;
    if (role === 'in doubt' || row === top) return [...doubtIssues(row), ...issues];
    const first = issues.find(({ path }) => path.startsWith(row.path)); // Not the header's.
    if (!first || !mayBeNoFighter(casting)) return issues;
    const advised = withAdvice(first, `if the row is no fighter, ${toSkip(row)}`);
    return issues.map((found) => (found === first ? advised : found));
  };
}

/** `Juniors,,,` has a required cell blank, and `Tor,-,-,-` has no figure that is a number. */
function noFighterTest<T>(
  read: readonly Casting[],
  { required, figuresIn }: SheetSchema<T>,
): (casting: Casting) => boolean {
  const isAlone = read.filter(({ row }) => !row.isAboveHeader).length === 1;
  const neededIn = ({ entries }: Row): Cells => [
    ...required.map((field) => cellOf(entries, field)),
    ...figuresIn(entries),
  ];
  let hasColumn: readonly boolean[] | undefined;

  return ({ row, isKept }) => {
    if (isAlone || isKept || row.entries.length === 0) return false;
    const needed = neededIn(row);
    // A column that the whole sheet lacks, such as `Weapon Power`, says nothing about one row.
    hasColumn ??= needed.map((_, at) => read.some((one) => neededIn(one.row)[at] !== undefined));
    const figures = figuresIn(row.entries).filter((cell) => cell !== undefined);
    const hasNoNumber = figures.length > 0 && !figures.some(isNumber);
    return hasNoNumber || hasColumn.some((isThere, at) => isThere && isBlank(needed[at]));
  };
}
