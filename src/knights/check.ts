import { at, mustBe, type Fault, type Finding } from '../input/fault.js';
import { strayKeyFault, unknownKeyFault, type StrayKeys } from '../input/keys.js';
import { FINITE, MAX_STAT, MIN_STAT, numberFault, type Range } from '../input/numbers.js';
import { isAbsent, isObject, isRecord, listFault, nameFault } from '../input/values.js';

const STAT: Range = { expected: 'a number', min: MIN_STAT, max: MAX_STAT };

const KNIGHT_KEYS = ['name', 'power', 'hp', 'armour', 'weapon', 'potion'];
const PIECE_KEYS = ['part', 'protection', 'name'];
const WEAPON_KEYS = ['name', 'power'];
const POTION_KEYS = ['name', 'effect'];
const EFFECT_KEYS = ['hp', 'power', 'protection'];

const MEANT_ARMOUR = 'did you mean "armour"?';
const MEANT_POTION = 'did you mean "potion"?';
const MISPLACED_PROTECTION = "protection counts only on armour or in a potion's effect";
const STRAY_ON_KNIGHT: StrayKeys = new Map([
  ['armour', MEANT_ARMOUR],
  ['armours', MEANT_ARMOUR],
  ['armor', MEANT_ARMOUR],
  ['armors', MEANT_ARMOUR],
  ['potion', MEANT_POTION],
  ['potions', MEANT_POTION],
  ['protection', MISPLACED_PROTECTION],
]);
const STRAY_ON_KIT: StrayKeys = new Map([
  ['hp', "hp counts only on a knight or in a potion's effect"],
  ['power', "power counts only on a knight, on a weapon or in a potion's effect"],
  ['protection', MISPLACED_PROTECTION],
]);

export function notARoster(value: unknown): Fault {
  return mustBe('an object of knights by key', value);
}

export function rosterFault(roster: unknown): Finding {
  if (!isRecord(roster)) return notARoster(roster);
  for (const [key, knight] of Object.entries(roster)) {
    const finding = knightFault(knight);
    if (finding) return at(key, finding);
  }
  return undefined;
}

export function knightFault(knight: unknown): Finding {
  if (!isObject(knight)) return mustBe('an object', knight);
  return (
    at('name', nameFault(knight.name)) ??
    at('power', numberFault(knight.power, STAT)) ??
    at('hp', numberFault(knight.hp, STAT)) ??
    at('armour', armourFault(knight.armour)) ??
    at('weapon', weaponFault(knight.weapon)) ??
    at('potion', potionFault(knight.potion)) ??
    strayKeyFault(knight, KNIGHT_KEYS, STRAY_ON_KNIGHT)
  );
}

export function statsFault(stats: unknown): Finding {
  if (!isObject(stats)) return mustBe('an object', stats);
  return (
    at('hp', numberFault(stats.hp, FINITE)) ??
    at('power', numberFault(stats.power, FINITE)) ??
    at('protection', numberFault(stats.protection, FINITE))
  );
}

export function armourFault(armour: unknown): Finding {
  return isAbsent(armour) ? undefined : listFault(armour, pieceFault);
}

function pieceFault(piece: unknown): Finding {
  if (!isObject(piece)) return mustBe('an object', piece);
  return (
    at('part', labelFault(piece.part)) ??
    at('name', labelFault(piece.name)) ??
    at('protection', numberFault(piece.protection, STAT)) ??
    strayKeyFault(piece, PIECE_KEYS, STRAY_ON_KIT)
  );
}

export function weaponFault(weapon: unknown): Finding {
  if (!isObject(weapon)) return mustBe('an object', weapon);
  return (
    at('name', labelFault(weapon.name)) ??
    at('power', numberFault(weapon.power, STAT)) ??
    strayKeyFault(weapon, WEAPON_KEYS, STRAY_ON_KIT)
  );
}

export function potionFault(potion: unknown): Finding {
  if (isAbsent(potion)) return undefined;
  if (!isObject(potion)) return mustBe('an object', potion);
  return (
    at('name', labelFault(potion.name)) ??
    strayKeyFault(potion, POTION_KEYS, STRAY_ON_KIT) ??
    at('effect', effectFault(potion.effect))
  );
}

function effectFault(effect: unknown): Finding {
  if (!isRecord(effect)) return mustBe('an object with any of hp, power, protection', effect);
  return (
    at('hp', bonusFault(effect.hp)) ??
    at('power', bonusFault(effect.power)) ??
    at('protection', bonusFault(effect.protection)) ??
    unknownKeyFault(effect, EFFECT_KEYS)
  );
}

function labelFault(label: unknown): Finding {
  return label === undefined ? undefined : nameFault(label);
}

function bonusFault(bonus: unknown): Finding {
  return bonus === undefined ? undefined : numberFault(bonus, STAT);
}
