// The way of a sheet, from the top down. For `Kay,30,80,10` under `Name,Power,HP,Weapon Power`:
//
// 1. Take the row apart.     rows/table.ts, or rows/objects.ts; `columns` renames the keys
// 2. Ask if it fights.       roles/roles.ts
// 3. Read the fighter.       fighters/fighter.ts, which has the game nest a knight's kit
//      { name: 'Kay', power: 30, hp: 80, weapon: { power: 10 } }
// 4. See what was not read.  fighters/extra-keys.ts, also in a row that is unused
// 5. Check the columns.      roles/second-header.ts, in case a second header above it has moved them
// 6. Say how to skip it.     roles/advice.ts, if it is in doubt or may be no fighter
//
// The steps share cells/, which reads one value, and setup/, the user's options and a game's schema.

import { gather, MAX_ISSUES, mustBe, under, type Issues } from '../check/issues.js';
import { isList, isRecord } from '../values.js';
import { BLANK, type Reading } from './cells/reading.js';
import { fighterReader } from './fighters/fighter.js';
import { advisedIssues } from './roles/advice.js';
import { castRows, type Casting } from './roles/roles.js';
import { secondHeaderIssues } from './roles/second-header.js';
import { objectSheet } from './rows/objects.js';
import { isTable, tableSheet } from './rows/table.js';
import type { Row, Sheet } from './rows/types.js';
import type { Settings } from './setup/options.js';
import type { SheetSchema } from './setup/schema.js';

/** A row, and what came of it. */
type Outcome = Casting & Reading<unknown>;

/** Reads a table, or a list of objects. */
export function readFighters<T>(
  value: unknown,
  schema: SheetSchema<T>,
  settings: Settings,
): Reading<readonly T[]> {
  if (!isList(value)) return { value, issues: mustBe('a list', value) };
  const sheet = isTable(value)
    ? tableSheet(value, schema, settings)
    : objectSheet(value, schema, settings);

  const outcomes = readRows(sheet, schema, settings);
  // It comes alone, as a missing header does: what else was found may only be its consequence.
  const headerIssues = secondHeaderIssues(outcomes, schema, settings);
  if (headerIssues.length > 0) return { value, issues: headerIssues };

  const fighters = outcomes.filter(({ role }) => role === 'fighter').map((one) => one.value);
  const issues = advisedIssues(outcomes, sheet, schema, settings);
  return { value: fighters, issues: [...sheet.issues, ...issues] };
}

function readRows<T>(sheet: Sheet, schema: SheetSchema<T>, settings: Settings): readonly Outcome[] {
  function* unskippedRows(): Iterable<Row> {
    for (const { row, role } of castRows(sheet, schema, settings)) {
      if (role !== 'skipped') yield row;
    }
  }
  const readFighter = fighterReader(schema, settings, unskippedRows);
  const blameHeader = headerBlamer(sheet);
  const outcomes: Outcome[] = [];
  let issueCount = 0;

  for (const { row, role, isKept, figures } of castRows(sheet, schema, settings)) {
    const { value, issues } = role === 'fighter' || role === 'unused' ? readFighter(row) : BLANK;
    if (row.isUnused && issues.length === 0) continue; // A template may have a million.
    const clashes = isRecord(value) ? under(row.path, schema.clashIssues(value)) : [];
    const all = [...clashes, ...blameHeader(row, issues)];
    outcomes.push({ row: withoutExtras(row), role, isKept, figures, value, issues: all });
    issueCount += all.length;
    if (issueCount >= MAX_ISSUES) break;
  }
  return outcomes;
}

/**
 * Each row is held until the sheet is read, in case it needs advice on how to skip it. That needs no
 * entry for a column such as `Notes`, and in a wide table those would be half of the memory.
 */
function withoutExtras(row: Row): Row {
  return { ...row, entries: row.entries.filter(({ path }) => path !== undefined) };
}

/** In a table, two columns for one field are one mistake in the header, and not one in each row. */
function headerBlamer({ headerPath }: Sheet): (row: Row, issues: Issues<unknown>) => Issues {
  const blamed = new Set<string>();
  return (row, issues) =>
    gather(issues, (found) => {
      if (headerPath === undefined || found.code !== 'duplicate') return [found];
      const path = found.path.replace(row.path, headerPath);
      if (blamed.has(path)) return [];
      blamed.add(path);
      return [{ ...found, path }];
    });
}
