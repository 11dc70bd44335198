// What a row is taken for once the others are read, and so which advice it gets.

import { cellOf, type Cells } from '../cells/keys.js';
import { isNumber } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { Row } from '../rows/types.js';
import type { SheetSchema } from '../setup/schema.js';
import type { Casting, Role } from './roles.js';

export type Judgement = Role | 'maybe no fighter';

/** For the rows that were read, and then for any row of the sheet. */
export function judgementFinder<T>(
  read: readonly Casting[],
  heads: ReadonlySet<string>,
  schema: SheetSchema<T>,
): (casting: Casting) => Judgement {
  const used = read.filter(({ row }) => !row.isUnused);
  const isAlone = used.filter(({ row }) => !row.isAboveHeader).length === 1;
  let hasColumn: readonly boolean[] | undefined;

  /** `Juniors,,,`. A column that the whole sheet lacks, such as `Weapon Power`, says nothing. */
  function lacksCell(row: Row): boolean {
    const needed = neededIn(row, schema);
    hasColumn ??= needed.map((_, at) =>
      used.some((one) => neededIn(one.row, schema)[at] !== undefined),
    );
    return hasColumn.some((isThere, at) => isThere && isBlank(needed[at]));
  }

  return ({ row, role, isKept }) => {
    if (heads.has(row.path)) return 'in doubt';
    if (role !== 'fighter' || isKept) return role;
    if (row.unsplitLine) return 'maybe no fighter';
    if (isAlone || row.cells.length === 0) return role;
    return hasNoNumber(row, schema) || lacksCell(row) ? 'maybe no fighter' : role;
  };
}

/** `Tor,-,-,-`. */
function hasNoNumber<T>({ entries }: Row, { figuresIn }: SheetSchema<T>): boolean {
  const figures = figuresIn(entries).filter((cell) => cell !== undefined);
  return figures.length > 0 && !figures.some(isNumber);
}

function neededIn<T>({ entries }: Row, { required, figuresIn }: SheetSchema<T>): Cells {
  return [...required.map((field) => cellOf(entries, field)), ...figuresIn(entries)];
}
