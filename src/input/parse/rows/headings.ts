import { remember } from '../../remember.js';
import type { Heading } from '../cells/keys.js';
import { tidyHeader } from '../cells/tidy.js';
import type { Settings } from '../setup/options.js';
import { fieldIn, type FighterSchema } from '../setup/schema.js';

/** Renames a key, and finds what it stands for. */
export function headingFinder<T>(
  schema: FighterSchema<T>,
  { columns }: Settings,
): (written: string) => Heading {
  return remember((written) => {
    const key = columns.get(tidyHeader(written)) ?? written;
    const tidy = tidyHeader(key);
    const field = fieldIn(schema, tidy);
    return { written, key, tidy, field, path: schema.pathOf?.(tidy) ?? field };
  });
}
