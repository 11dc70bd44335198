// The figures of the fighters so far, against which a row's own are compared.

/** A hero's health, or a knight's power, hp and weapon power. One that cannot be read is `NaN`. */
export type Figures = readonly (number | undefined)[];

/** Some fighters. Each list has a number for each figure, which is `NaN` if a fighter lacks it. */
export interface Group {
  readonly count: number;
  readonly sums: readonly number[];
  readonly maxima: readonly number[];
  readonly minima: readonly number[];
}

export interface Tally {
  readonly all: Group;
  /** Those since the last summary. Summaries that follow each other share one section. */
  readonly section: Group;
  readonly isSectionOver: boolean;
}

export const NOBODY: Group = { count: 0, sums: [], maxima: [], minima: [] };
export const NO_TALLY: Tally = { all: NOBODY, section: NOBODY, isSectionOver: false };

export function afterFighter(tally: Tally, figures: Figures): Tally {
  if (figures.every((figure) => figure === undefined)) return tally; // A note, such as `* injured`.
  const { all, section, isSectionOver } = tally;
  return {
    all: withFighter(all, figures),
    section: withFighter(isSectionOver ? NOBODY : section, figures),
    isSectionOver: false,
  };
}

export function afterSummary({ all, section }: Tally): Tally {
  return { all, section, isSectionOver: true };
}

/** A spreadsheet's SUM takes a blank or a word for 0. */
export function asSummed(figures: Figures): readonly number[] {
  return figures.map((figure = NaN) => (Number.isNaN(figure) ? 0 : figure));
}

export function meansOf({ count, sums }: Group): readonly number[] {
  return sums.map((sum) => sum / count);
}

/** Whether each filled figure is what a sheet shows for its number in one of the lists. */
export function shows(figures: Figures, ...lists: (readonly number[])[]): boolean {
  const isShown = (figure: number | undefined, index: number): boolean =>
    figure === undefined || lists.some((list) => isNear(figure, list[index], roundingOf(figure)));
  return figures.some(Number.isFinite) && figures.every(isShown);
}

/** The same, but all are filled, and a whole number is not rounded: 23.3 may be 70 / 3, but not 23. */
export function showsExactly(figures: Figures, list: readonly number[]): boolean {
  return figures.every((figure = NaN, index) =>
    isNear(figure, list[index], Number.isInteger(figure) ? 0 : roundingOf(figure)),
  );
}

export function withFighter({ count, sums, maxima, minima }: Group, figures: Figures): Group {
  return {
    count: count + 1,
    sums: figures.map((figure = NaN, index) => figure + (sums[index] ?? 0)),
    maxima: figures.map((figure = NaN, index) => Math.max(figure, maxima[index] ?? figure)),
    minima: figures.map((figure = NaN, index) => Math.min(figure, minima[index] ?? figure)),
  };
}

/** Half a unit in the last place: 0.5 for 23, and 0.05 for 23.3. */
function roundingOf(figure: number): number {
  const [, decimals = ''] = String(figure).split('.');
  return 0.5 / 10 ** decimals.length;
}

/** In doubles, 0.1 + 0.2 is a little over 0.3, so the last digits may differ as well. */
function isNear(figure: number, exact: number | undefined, rounding: number): boolean {
  return exact !== undefined && Math.abs(figure - exact) <= rounding + Math.abs(exact) * 1e-13;
}
