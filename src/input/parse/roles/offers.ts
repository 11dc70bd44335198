// The entries of the option `rows` that an error may offer. An entry holds for each row that has its
// cell, so `Red: 'skip'` would drop the whole team with its subtotal.

import { groupBy } from '../../group-by.js';
import { showAsCode } from '../../show.js';
import { cellOf } from '../cells/keys.js';
import { tidyCell } from '../cells/tidy.js';
import { textsOf, type Action } from '../rows/named.js';
import type { Row } from '../rows/types.js';
import type { SheetSchema } from '../setup/schema.js';
import type { Judgement } from './judgement.js';

export interface JudgedRow {
  readonly row: Row;
  readonly judgement: Judgement;
  /** As the option knows it, or `''`. A line that was not split holds the name, and stands for it. */
  readonly name: string;
}

/** The entry `{ [text]: action }`, as advice for one row. */
export interface Offer {
  readonly to: JudgedRow;
  readonly text: string;
  readonly action: Action;
}

export function judged(row: Row, judgement: Judgement): JudgedRow {
  return { row, judgement, name: tidyCell(row.unsplitLine ?? cellOf(row.entries, 'name')) };
}

/** The offers to a row, the best first: its name and its first words, or a name such as `101`. */
export function offersTo<T>(to: JudgedRow, schema: SheetSchema<T>): readonly Offer[] {
  const words = [to.name, ...textsOf(to.row, schema)].filter((text) => /\p{L}/u.test(text));
  const texts = [...words.slice(0, 2), to.name].filter((text) => text && showAsCode(text));
  return texts.flatMap((text) => [
    { to, text, action: 'skip' },
    { to, text, action: 'keep' },
  ]);
}

/** Those that harm no other row. The rows pass by one at a time, so no cell of theirs is held. */
export function harmlessOffers<T>(
  offers: readonly Offer[],
  everyRow: Iterable<JudgedRow>,
  schema: SheetSchema<T>,
): readonly Offer[] {
  if (offers.length === 0) return [];
  const offersOf = groupBy(offers, ({ text }) => text);
  const harmless = new Set(offers);
  for (const other of everyRow) {
    for (const text of new Set(textsOf(other.row, schema))) {
      for (const offer of offersOf.get(text) ?? []) {
        if (harms(offer, other)) harmless.delete(offer);
      }
    }
  }
  return [...harmless];
}

function harms(offer: Offer, other: JudgedRow): boolean {
  if (other.row.path === offer.to.row.path) return false;
  return offer.action === 'skip' ? dropsFighter(offer, other) : keepsNoFighter(offer, other);
}

function dropsFighter(offer: Offer, other: JudgedRow): boolean {
  if (!isNamedAndInDoubt(other)) return isTakenForFighter(other, offer.text);
  // `Blue` would drop `Sir Total,170,A,Blue`, also as the name of that team's total. But two rows in
  // doubt may share a label beside their names, as `Summe,Red` and `Summe,Blue` do.
  const isSharedLabel = isNamedAndInDoubt(offer.to) && offer.text !== offer.to.name;
  return offer.text !== other.name && !isSharedLabel;
}

/** Since `keep` wins over `skip`, no other entry could undo that. It leaves a blank name unused. */
function keepsNoFighter({ text }: Offer, other: JudgedRow): boolean {
  return other.row.isUnused ? other.name !== '' : !isTakenForFighter(other, text);
}

/** Two headings called `Juniors` share an entry. But `Bo,,S` may be a hero, whom `S` would drop. */
function isTakenForFighter({ judgement, name }: JudgedRow, text: string): boolean {
  return judgement === 'fighter' || (judgement === 'maybe no fighter' && text !== name);
}

function isNamedAndInDoubt({ judgement, name }: JudgedRow): boolean {
  return judgement === 'in doubt' && name !== '';
}
