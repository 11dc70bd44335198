// Kit that was meant to count, but has no proper column. Each issue gives a spelling that works.

import { at, gather, issue, type Issues } from '../../input/check/issues.js';
import type { InputIssue } from '../../input/error.js';
import type { Cells } from '../../input/parse/header.js';
import { isNumber, numberIn } from '../../input/parse/number.js';
import { fieldIn } from '../../input/parse/object.js';
import { show } from '../../input/show.js';
import { tidyKey } from '../../input/values.js';
import { STRAY_ON_KNIGHT } from '../check/knight.js';
import { isFilled, type SortedRow } from './cells.js';
import { columnOf, type Column, type Kit } from './columns.js';
import { KNIGHT } from './schemas.js';

const ADVICE: Readonly<Record<Kit, string>> = {
  weapon: 'a weapon needs the column "weapon power"',
  armour: 'each piece needs a column such as "armour protection" or "armour 2 protection"',
  potion: 'a potion needs a column such as "potion hp"',
};

/** The letters of a name that can mean nothing but a stat of kit. `Armour Cost` is not one. */
const STAT_OF_KIT =
  /(armou?rs?|protection|potion)(value|class|rating|points|pts|bonus|effect|hp|health|power)?$/;

/** For `Armour Value` or `Helmet Protection`. Beside real armour, `Total Armour` is allowed. */
export function misnamedKitIssues({ cells, others }: SortedRow): Issues {
  // A nested knight's `potion: null` looks like a blank column.
  const isWhollyNested = cells.every(
    ({ column, value }) => fieldIn(KNIGHT, column.key) && !isFilled(value),
  );
  if (isWhollyNested) return [];
  const kitInRow = new Set([
    ...cells.map(({ column }) => column.kit),
    ...others.map(([key]) => fieldIn(KNIGHT, key)),
  ]);
  return gather(others, ([key, value]) => {
    if (!numberIn(value) || !namesStatOfKit(key)) return [];
    const kit = /potion/i.test(key) ? 'potion' : 'armour';
    // The knight's own check reports a plain `protection` or `potions`.
    if (kitInRow.has(kit) || STRAY_ON_KNIGHT.has(tidyKey(key))) return [];
    return at(key, issue('unknown-key', `would be ignored; ${ADVICE[kit]}`));
  });
}

/** For `Armour` merged over three columns, which a reader gives as one header and two blanks. */
export function blankHeaderCheck(header: readonly string[]): (cells: Cells) => Issues {
  const merged: { index: number; after: string }[] = [];
  let nearest: Column | undefined;
  for (const [index, name] of header.entries()) {
    if (name !== '') nearest = columnOf(name);
    else if (nearest && mayBeMerged(nearest)) merged.push({ index, after: nearest.key });
  }
  return (cells) => {
    const lost = merged.find(({ index }) => isNumber(cells[index]));
    if (!lost) return [];
    const problem = `has ${show(cells[lost.index])} under a blank header after ${show(lost.after)}`;
    return issue('invalid', `${problem}; give each piece a header`);
  };
}

/** With `Weapon` and `Weapon Damage`, "weapon.power is blank" would hide that it has no column. */
export function nameMissingColumn(found: InputIssue, { cells }: SortedRow): InputIssue {
  if (found.code !== 'missing') return found;
  const path = found.path.slice(1);
  const label = cells.find(({ column, value }) => path.startsWith(column.kit) && isFilled(value));
  if (!label || cells.some(({ column }) => column.path.startsWith(path))) return found;
  return { ...found, problem: `is missing; ${ADVICE[label.column.kit]}` };
}

/** The word must also stand unbroken, since the letters of `Lunar Mor` end in "armor" too. */
function namesStatOfKit(key: string): boolean {
  if (!/armou?r|protection|potion/i.test(key)) return false;
  const beforeBrackets = tidyKey(key).replace(/\(.*/s, '');
  return STAT_OF_KIT.test(beforeBrackets.replace(/\P{L}/gu, ''));
}

/** `Weapon` may span a name and a power, but `Weapon Power` is one number. */
function mayBeMerged({ kit, isBare }: Column): boolean {
  return kit === 'armour' || isBare;
}
