// How the columns of kit are spelt. The fields come from the schemas, so a new one has its column.

import { fieldIn, type AnySchema } from '../../input/parse/setup/schema.js';
import { tidyKey } from '../../input/values.js';
import { EFFECT, PIECE, POTION, WEAPON } from './schemas.js';

export type Kit = 'weapon' | 'armour' | 'potion';

/** Patterns for a tidy header, with the groups `field` and `number`. */
export const SPELLINGS = /* @__PURE__ */ spellings();

function spellings(): readonly (readonly [Kit, RegExp])[] {
  const marks = '[\\W_]*';
  const number = `${marks}(?<number>\\d+)`;
  const field = (names: readonly string[]): string => `${marks}(?<field>${names.join('|')})`;
  const header = (pattern: string): RegExp => new RegExp(`^${pattern}[\\])]?$`);

  // Each stat is known on each kit, so that `Armour Power` is refused and not ignored.
  const ofWeapon = field([...fieldsOf(WEAPON), 'hp', 'protection']);
  const ofPiece = field([...fieldsOf(PIECE), 'hp', 'power']);
  const ofPotion = field(fieldsOf(POTION).filter((name) => name !== 'effect'));
  const ofEffect = field([...fieldsOf(EFFECT), 'health']);
  return [
    ['weapon', header(`weapon(?:${ofWeapon})?`)],
    ['armour', header(`armou?rs?(?:${number})?(?:${ofPiece})?`)],
    ['armour', header(`armou?rs?${ofPiece}${number}`)],
    ['potion', header(`potion(?:${ofPotion})?`)],
    ['potion', header(`potion(?:${marks}effect)?${ofEffect}`)],
  ];
}

/** `Potion HP` belongs in the potion's effect, and `Potion Name` on the potion. */
export function isEffect(field: string): boolean {
  return fieldIn(EFFECT, field) !== undefined;
}

function fieldsOf({ readers }: AnySchema): readonly string[] {
  return Object.keys(readers).map(tidyKey);
}
