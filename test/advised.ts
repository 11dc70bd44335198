import { parseRoster } from '../src/index.js';
import { adviceIn } from './errors.js';

/**
 * Reads knights as a user does who sees only `error.message`, and skips each row that it offers to.
 * It gives the entries that were offered, in order, and those who fight in the end.
 */
export function skipAsAdvised(sheet, rows = {}) {
  try {
    return { skipped: [], knights: Object.keys(parseRoster(sheet, { rows })) };
  } catch (error) {
    const entry = adviceIn(error, 'skip');
    const { skipped, knights } = skipAsAdvised(sheet, { ...rows, ...entry });
    return { skipped: [...Object.keys(entry), ...skipped], knights };
  }
}
