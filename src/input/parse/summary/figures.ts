// The numbers of a summary row, beside those of the fighters that it may sum up.

import { readNumber } from '../number.js';
import type { ParseOptions } from '../options.js';
import { isBlank } from '../reading.js';

/** A hero's health, or a knight's power and hp: `undefined` if blank, and `NaN` if unreadable. */
export type Figures = readonly (number | undefined)[];

/** Some fighters, added up. */
export interface Group {
  readonly count: number;
  readonly sums: readonly number[];
}

export const NOBODY: Group = { count: 0, sums: [] };

/** A sheet may show a mean of 22.5 as 23. */
const ROUNDING = 0.5;

export function figureIn(cell: unknown, options: ParseOptions): number | undefined {
  if (isBlank(cell)) return undefined;
  const { value } = readNumber(cell, options);
  return typeof value === 'number' ? value : NaN;
}

export function withFighter({ count, sums }: Group, figures: Figures): Group {
  return { count: count + 1, sums: figures.map((figure = 0, stat) => figure + (sums[stat] ?? 0)) };
}

export function areSums(figures: Figures, { sums }: Group): boolean {
  return agree(figures, sums);
}

export function areMeans(figures: Figures, { count, sums }: Group): boolean {
  const means = sums.map((sum) => sum / count);
  return agree(figures, means);
}

/** At least one figure is filled, and every filled one is close to what is expected. */
function agree(figures: Figures, expected: readonly number[]): boolean {
  const gaps = figures.flatMap((figure, stat) =>
    figure === undefined ? [] : Math.abs(figure - (expected[stat] ?? NaN)),
  );
  return gaps.length > 0 && gaps.every((gap) => gap <= ROUNDING);
}
