// Readers tidy data as people write it. What they cannot tidy they leave as it is, for the game's
// own checks to refuse, so a parser and a rule function never disagree about what is valid.

import { fault, mustBe, refuse, show } from './fault.js';
import { tidyKey } from './keys.js';
import { isAbsent, isRecord } from './values.js';

/** Tidies the value at `path`. A result of `undefined` means that the value is absent. */
export type Reader = (value: unknown, path: string) => unknown;

/** The fields of one kind of object. */
export interface Layout {
  readonly required?: Readonly<Record<string, Reader>>;
  readonly optional?: Readonly<Record<string, Reader>>;
  /** Other spellings, in lower case, each with the field it stands for. */
  readonly aliases?: ReadonlyMap<string, string>;
}

const DECIMAL = /^[+-]?(\d+|\d*[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_DIGITS = /^[+-]?\d+([.,'’\s]\d+)+$/;

function isBlank(value: unknown): boolean {
  return isAbsent(value) || readText(value) === '';
}

/** An empty spreadsheet row, or a part of a form that nobody filled in. */
export function isBlankRecord(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every(isBlank);
}

export function readText(value: unknown): unknown {
  return typeof value === 'string' ? value.trim() : value;
}

export function readNumber(value: unknown, path: string): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim().replace('−', '-'); // Typeset tables use a real minus sign.
  if (THOUSANDS_OR_DECIMALS.test(text)) {
    const problem = `is ambiguous: the separator in ${show(value)} could mark thousands or decimals`;
    const advice = `write ${text.replace(/[.,]/, '')} or ${text}0`;
    refuse(path, fault('invalid', `${problem}; ${advice}`));
  }
  if (DECIMAL.test(text)) return Number(text.replace(',', '.')) + 0; // Adding 0 turns −0 into 0.
  if (GROUPED_DIGITS.test(text)) {
    refuse(path, mustBe('a number with no thousands separator', value));
  }
  return value;
}

/** Gives each field its proper key and reads it. Extra keys stay as they are. */
export function readObject(value: unknown, path: string, layout: Layout): unknown {
  if (!isRecord(value)) return value;
  const readers = new Map(Object.entries({ ...layout.required, ...layout.optional }));
  const writtenAs = new Map<string, string>();
  const entries: [string, unknown][] = [];

  for (const [key, raw] of Object.entries(value)) {
    const field = layout.aliases?.get(tidyKey(key)) ?? tidyKey(key);
    const read = readers.get(field);
    if (!read) {
      entries.push([key, raw]);
      continue;
    }

    const fieldPath = `${path}.${field}`;
    const rival = writtenAs.get(field);
    if (rival) {
      refuse(fieldPath, fault('duplicate', `is given twice, as ${show(rival)} and ${show(key)}`));
    }
    writtenAs.set(field, key);

    const tidy = isBlank(raw) ? undefined : read(raw, fieldPath);
    if (tidy !== undefined) entries.push([field, tidy]);
    else if (layout.required?.[field]) {
      refuse(fieldPath, fault('missing', 'is blank, but required'));
    }
  }
  return Object.fromEntries(entries);
}
