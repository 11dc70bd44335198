// In YAML, `<<: *kay` copies in another object's fields. Some readers leave it as a plain key.

import { at, issue, type Issues } from '../check/issues.js';
import type { Fields } from '../values.js';
import { isBlank } from './reading.js';

export const MERGE_KEY = '<<';

export function unmergedIssues(): Issues {
  return issue('unknown-key', "would be ignored; turn on your YAML reader's merge keys");
}

/** If there is a merge key, reports it in place of the missing fields that it may hold. */
export function blameMergeKey(written: Fields, issues: Issues): Issues {
  if (isBlank(written[MERGE_KEY])) return issues;
  const others = issues.filter(({ path, code }) => code !== 'missing' && path !== `.${MERGE_KEY}`);
  return [...at(MERGE_KEY, unmergedIssues()), ...others];
}
