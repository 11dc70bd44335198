// How a knight by key is read. Their kit must be nested, so kit in columns is told what to do.

import { withAdvice } from '../../input/check/issues.js';
import type { Entry } from '../../input/parse/cells/keys.js';
import { isBlank, type Notation, type Reading } from '../../input/parse/cells/reading.js';
import { readEntries } from '../../input/parse/fighters/object.js';
import type { FighterSchema } from '../../input/parse/setup/schema.js';
import { STRAY_ON_KNIGHT, type KnightFields } from '../check/knight.js';
import { columnOf } from './columns.js';
import { nestedRemedy } from './remedies.js';
import { KNIGHT } from './schemas.js';
import type { Kit } from './spellings.js';

const NEST_IT = 'nest the kit as KNIGHTS does, or pass Object.values(…) to have it read as columns';

export function knightByKey(): FighterSchema<KnightFields> {
  return {
    ...KNIGHT,
    read,
    strays: STRAY_ON_KNIGHT,
    // A number under any key that is not read, such as `Helmet`, may have been meant as kit.
    lostNumbers: { mayCountIn: () => true, remedyIn: () => remedyFor },
  };
}

function read(entries: readonly Entry[], notation: Notation): Reading<KnightFields> {
  const { value, issues } = readEntries(entries, KNIGHT, notation);
  const flat = new Set<unknown>(issues.length > 0 ? entries.map(flatKitIn) : []);
  return {
    value,
    issues: issues.map((one) => (flat.has(one.path.slice(1)) ? withAdvice(one, NEST_IT) : one)),
  };
}

function remedyFor(extra: Entry): string {
  return flatKitIn(extra) ? NEST_IT : nestedRemedy();
}

/** `weapon`, for `'Weapon Power': 10` and for `weapon: 'Axe'`. But `weapon: ''` is only blank. */
function flatKitIn({ tidy, field, value }: Entry): Kit | undefined {
  const isFlat = isBlank(value) ? field === undefined : typeof value !== 'object';
  return isFlat ? columnOf(tidy)?.kit : undefined;
}
