// Cells that no header names. `King,S,3,750` under `name,category,health` has one, and its health
// would be read as 3.

import { issue, type Issues } from '../../check/issues.js';
import { show, showList } from '../../show.js';
import { isList } from '../../values.js';
import { holdsNumber } from '../cells/amounts.js';
import type { Cells } from '../cells/keys.js';
import { isNonNumericString, isNumber } from '../cells/number.js';
import { isBlank } from '../cells/reading.js';
import type { Header } from './header.js';

/** Where Papa Parse puts the cells beyond the header, when it makes each row an object. */
export const PAPA_OVERFLOW_KEY = '__parsed_extra';

export function overflowIssues(cells: unknown): Issues {
  const filled = isList(cells) ? cells.filter((cell) => !isBlank(cell)) : [];
  if (filled.length === 0) return [];
  const advice = 'name their column, or quote any value that holds the separator';
  return issue('invalid', `has cells beyond the header: ${showList(filled)}; ${advice}`);
}

/**
 * In a table, words are a note in the margin, if the row is no longer than the header's own. But
 * `King,3,750,S` under `name,health,category,` has a number where text belongs, so its `S` is a
 * cell that was pushed out.
 */
export function marginIssues(cells: Cells, header: Header, endsInText: boolean): Issues {
  const beyond = cells.slice(header.headings.length);
  const isShifted = endsInText && isNumber(cells[header.headings.length - 1]);
  const isNote =
    !isShifted &&
    cells.length <= header.cells.length &&
    beyond.every((cell) => isBlank(cell) || (isNonNumericString(cell) && !holdsNumber(cell)));
  return isNote ? [] : overflowIssues(beyond);
}

/** A merged header leaves blanks. One before the first named header only numbers the rows. */
export function blankHeaderIssues(cells: Cells, { headings }: Header): Issues {
  let after: string | undefined;
  for (const [index, { key, written }] of headings.entries()) {
    if (key !== '') after = written;
    else if (after !== undefined && holdsNumber(cells[index])) {
      const problem = `has ${show(cells[index])} under a blank header after ${show(after)}`;
      return issue('invalid', `${problem}; give that column a header of its own`);
    }
  }
  return [];
}
