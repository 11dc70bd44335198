/**
 * The rules of three small games, as free functions over plain data. None changes its arguments,
 * prints, or keeps state. Every field is `readonly`, and every optional one also takes `undefined`.
 *
 * Import the functions, constants and types below from the package `pocket-battles`, as in
 * `import { fight, type Hero } from 'pocket-battles'`.
 *
 * @packageDocumentation
 */

// The API reference keeps this order: in each game the exercise's own names, and the parsers last.

export { fight, resolveFight } from './heroes/fight.js';
export { describeFight, formatHealth } from './heroes/text.js';
export { parseHeroes, parseVillain } from './heroes/parse/index.js';
export type {
  Bout,
  FightAftermath,
  FightResult,
  Hero,
  HeroAfterFight,
  HeroVictory,
  Villain,
  VillainAfterFight,
  VillainVictory,
} from './heroes/types.js';

export { battle } from './knights/battle.js';
export { KNIGHTS, PAIRINGS } from './knights/standard.js';
export { duel } from './knights/duel.js';
export { describeDuel } from './knights/text.js';
export { championship } from './knights/championship.js';
export { prepareKnight, applyArmour, applyWeapon, applyPotion } from './knights/stats.js';
export { exchangeBlows } from './knights/exchange.js';
export { parseRoster } from './knights/parse/index.js';
export type {
  ArmourPiece,
  BattleOptions,
  BattleResult,
  Duelist,
  DuelResult,
  DuelRound,
  DuelRules,
  DuelSide,
  Knight,
  KnightStats,
  Pairing,
  Potion,
  PotionEffect,
  Roster,
  StandardKnightKey,
  Standing,
  Weapon,
  Wound,
} from './knights/types.js';

export { mobiliseThePunters, moveDownRiver, throwTomato, endGame } from './punts/river.js';
export { playPunts } from './punts/play.js';
export { startPunts, takePuntsTurn } from './punts/game.js';
export { describePunts, PUNTS_PROMPT, renderRiver } from './punts/text.js';
export { countPunters } from './punts/river.js';
export { parseCoordinate, parsePuntsGame } from './punts/parse.js';
export type {
  Chance,
  GivenRiverOptions,
  PuntsAnswer,
  PuntsGame,
  PuntsIO,
  PuntsOptions,
  PuntsTurn,
  RandomRiverOptions,
  River,
  TomatoThrow,
} from './punts/types.js';

export { InputError } from './input/error.js';
export type { InputErrorCode, InputIssue } from './input/error.js';
export type { ParseOptions } from './input/parse/setup/options.js';
