// Cells beyond the header. `King,S,3,750` under `name,category,health` has one, and its health
// would be read as 3.

import { issue, type Issues } from '../check/issues.js';
import { showList } from '../show.js';
import { isList } from '../values.js';
import { isBlank } from './reading.js';

/** Where Papa Parse puts those cells, when it makes each row an object. */
export const PAPA_OVERFLOW_KEY = '__parsed_extra';

export function overflowIssues(cells: unknown): Issues {
  const filled = isList(cells) ? cells.filter((cell) => !isBlank(cell)) : [];
  if (filled.length === 0) return [];
  const advice = 'quote any value that holds the separator';
  return issue('invalid', `has cells beyond the header: ${showList(filled)}; ${advice}`);
}
