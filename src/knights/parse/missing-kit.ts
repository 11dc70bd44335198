// Why a kit's number is missing: its cell is blank, or the row has no column for it.

import type { Issues } from '../../input/check/issues.js';
import type { Entry } from '../../input/parse/cells/keys.js';
import { show, showList } from '../../input/show.js';
import { inPieceOrder, sortRow, UNNUMBERED, type Column, type KitEntry } from './columns.js';

const ADD_IT = 'add one, with 0 for none, or rename one in the option columns';

/** The same issues, where those on missing kit say what to write, and under which column. */
export function withKitAdvice(issues: Issues<unknown>, row: readonly Entry[]): Issues {
  if (issues.length === 0) return [];
  const problems = problemsByPath(row);
  return issues.map((found) => {
    const problem = found.code === 'missing' && problems.get(found.path);
    return problem ? { ...found, problem } : found;
  });
}

/** What to say, should something be missing at a path. Nested kit has no columns to speak of. */
function problemsByPath(row: readonly Entry[]): ReadonlyMap<string, string> {
  const [knight, inColumns] = sortRow(row);
  const isFlat = (kit: string): boolean => !knight.some(({ field }) => field === kit);
  const entryAt = (path: string): KitEntry | undefined =>
    inColumns.find(({ column }) => column.path.startsWith(path));
  const keys = showList(row.map(({ key }) => key));
  const absent = (name: string): string =>
    `is missing; there is no ${name} column in ${keys}; ${ADD_IT}`;

  const problems = new Map<string, string>();
  const weaponPower = entryAt('weapon.power');
  if (weaponPower) {
    const header = show(weaponPower.entry.written);
    problems.set('.weapon', `is blank, but required; write 0 for no weapon, under ${header}`);
  } else if (isFlat('weapon')) {
    for (const path of ['.weapon', '.weapon.power']) problems.set(path, absent('"Weapon Power"'));
  }
  if (isFlat('potion') && !entryAt('potion.effect')) {
    problems.set('.potion.effect', absent('"Potion HP", "Potion Power" or "Potion Protection"'));
  }
  for (const { piece, number } of isFlat('armour') ? withoutProtection(inColumns) : []) {
    const name = number === UNNUMBERED ? 'Armour' : `Armour ${number}`;
    problems.set(`.armour[${piece}].protection`, absent(`"${name} Protection"`));
  }
  return problems;
}

/** The columns of armour, such as `Armour 2 Part`, whose piece has none for its protection. */
function withoutProtection(inColumns: readonly KitEntry[]): readonly Column[] {
  const armour = inColumns.filter(({ column }) => column.kit === 'armour');
  const columns = inPieceOrder(armour).map(({ column }) => column);
  const complete = new Set(
    columns.filter(({ field }) => field === 'protection').map(({ piece }) => piece),
  );
  return columns.filter(({ piece }) => !complete.has(piece));
}
