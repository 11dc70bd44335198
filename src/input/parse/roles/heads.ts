// Totals above their teams, as in a pivot table: `Red,50,150,15` heads `Kay,30,80,10` and
// `Bors,20,70,5`. One knight may equal the next two by chance, so all of them must fit the pattern.

import type { SheetSchema } from '../setup/schema.js';
import type { Casting } from './roles.js';
import { asSummed, NOBODY, showsExactly, withFighter, type Figures } from './tally.js';

/** A row that does not fight, such as `Grand Total`, may be in no team. Each costs a whole search. */
const MAX_TEAMLESS = 100;

/** Their paths. A row that does not fight may be in the sums or not, so both are tried. */
export function headsInDoubt<T>(read: readonly Casting[], { isHero }: SheetSchema<T>): Set<string> {
  if (isHero) return new Set(); // A hero's one figure agrees by chance.
  const all = read
    .map((one) => ({ ...one, figures: asSummed(one.figures) }))
    .filter(({ figures }) => figures.some((figure) => figure !== 0));
  const fighters = all.filter(({ role }) => role === 'fighter');
  let heads: readonly Casting[] = [all, fighters].flatMap(headsOf);
  // Where knights start alike, a `Grand Total` on top may seem to head the first few rows.
  if (heads.length === 0 && all[0] !== fighters[0]) heads = headsOf(all.slice(1));
  const inDoubt = heads.filter(({ role, isKept }) => role === 'fighter' && !isKept);
  return new Set(inDoubt.map(({ row }) => row.path));
}

/** None, unless each fighter is in a team, and some team has two members or more. */
function headsOf(knights: readonly Casting[]): readonly Casting[] {
  const heads: Casting[] = [];
  let largest = 0;
  let teamless = 0;
  let end = 0;
  for (const [index, knight] of knights.entries()) {
    if (index < end) continue;
    const size = teamSize(knight.figures, knights, index + 1);
    if (size > 0) heads.push(knight);
    else if (knight.role === 'fighter' || ++teamless > MAX_TEAMLESS) return [];
    largest = Math.max(largest, size);
    end = index + 1 + size;
  }
  return largest >= 2 ? heads : [];
}

/** How many knights from `start` it takes to make these sums, or 0 if no number of them does. */
function teamSize(sums: Figures, knights: readonly Casting[], start: number): number {
  let team = NOBODY;
  for (let next = knights[start]; next; next = knights[start + team.count]) {
    team = withFighter(team, next.figures);
    if (showsExactly(sums, team.sums)) return team.count;
  }
  return 0;
}
