// What a row shows of being a fighter, or a summary of the fighters above it.

import { cellOf } from '../cells/keys.js';
import { hasWord, isNumber, readNumber } from '../cells/number.js';
import { isBlank, isBlankOrNone } from '../cells/reading.js';
import { tidyCell } from '../cells/tidy.js';
import type { Row } from '../rows/types.js';
import type { Settings } from '../setup/options.js';
import type { SheetSchema } from '../setup/schema.js';
import type { Figures } from './tally.js';

export interface Clues {
  readonly isHero: boolean;
  /** The name, or if that has no letter, the first words: `Total` in `Total,2,50,150`. */
  readonly label: string;
  /** Each cell with a letter, up to the name: the `Average` after a knight may be his speed. */
  readonly words: readonly string[];
  readonly figures: Figures;
  /** Whether a fighter above has the same figures. */
  readonly isCopy: boolean;
  readonly hasName: boolean;
  readonly category: unknown;
  /** A dash or `none` is no category, unless a hero above has it. */
  readonly hasCategory: boolean;
}

/** What the fighters above a row have had. */
export interface Seen {
  readonly figures: Set<string>;
  readonly categories: Set<unknown>;
}

export function cluesOf<T>(
  row: Row,
  seen: Seen,
  schema: SheetSchema<T>,
  settings: Settings,
): Clues {
  const nameColumn = row.headings.findIndex(({ field }) => field === 'name');
  const name = row.cells[nameColumn];
  const hasName = !isBlank(name);
  const upToName = hasName ? row.cells.slice(0, nameColumn + 1) : row.cells;
  const words = upToName.filter(hasWord).map(tidyCell);
  const figures = schema.figuresIn(row.entries).map((cell) => figureIn(cell, settings));
  const category = cellOf(row.entries, 'category');
  return {
    isHero: schema.isHero,
    label: (hasWord(name) ? words.at(-1) : words[0]) ?? '',
    words,
    figures,
    isCopy: seen.figures.has(figures.join()),
    hasName,
    category,
    hasCategory: !isBlankOrNone(category) || seen.categories.has(category),
  };
}

/** A blank is a fighter's mistake, and makes no later row look like a fighter. */
export function addTo(seen: Seen, { figures, category }: Clues): void {
  if (!figures.includes(undefined)) seen.figures.add(figures.join());
  if (!isBlank(category)) seen.categories.add(category);
}

/** Whether each required column is filled, and each figure is a number. A title is neither. */
export function readsAsFighter<T>({ entries }: Row, schema: SheetSchema<T>): boolean {
  const isFilled = (field: string): boolean => !isBlank(cellOf(entries, field));
  return schema.required.every(isFilled) && schema.figuresIn(entries).every(isNumber);
}

function figureIn(cell: unknown, settings: Settings): number | undefined {
  if (isBlankOrNone(cell)) return undefined;
  const { value } = readNumber(cell, settings);
  return typeof value === 'number' ? value : NaN;
}
