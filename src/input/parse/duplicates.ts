// Two keys, or two columns, that stand for one field: `hp` and `HP`.

import { at, gather, issue, type Issues } from '../check/issues.js';
import { groupBy } from '../group-by.js';
import { show } from '../show.js';
import type { FieldOf } from './keys.js';

export function givenTwice(key: string, otherKey: string): Issues {
  return issue('duplicate', `is given twice, as ${show(key)} and ${show(otherKey)}`);
}

/** One issue for each field that several of the keys stand for. */
export function duplicateIssues(keys: readonly string[], fieldOf: FieldOf): Issues {
  return gather([...groupBy(keys, fieldOf)], ([field, [key, otherKey]]) =>
    field && otherKey ? at(field, givenTwice(key, otherKey)) : [],
  );
}
