/**
 * The rules of three small games, as free functions over plain data. None changes its arguments,
 * prints, or keeps state. Every field is `readonly`, and every optional one also takes `undefined`.
 *
 * - Heroes: start at {@link fight} or {@link resolveFight}.
 * - Knights: start at {@link battle}, {@link duel} or {@link championship}.
 * - Battlepunts: start at {@link startPunts}, then {@link takePuntsTurn} or {@link playPunts}.
 * - Bad input to any of them: {@link InputError}.
 *
 * @packageDocumentation
 */

export { InputError } from './input/error.js';
export type { InputErrorCode, InputIssue } from './input/error.js';
export type { ParseOptions } from './input/parse/options.js';

export { fight, resolveFight } from './heroes/fight.js';
export { parseHeroes, parseVillain } from './heroes/parse.js';
export { describeFight, formatHealth } from './heroes/text.js';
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
export { championship } from './knights/championship.js';
export { duel } from './knights/duel.js';
export { parseRoster } from './knights/parse/index.js';
export { KNIGHTS, PAIRINGS } from './knights/standard.js';
export { applyArmour, applyPotion, applyWeapon, prepareKnight } from './knights/stats.js';
export { describeDuel } from './knights/text.js';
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

export { startPunts, takePuntsTurn } from './punts/game.js';
export { playPunts } from './punts/play.js';
export {
  countPunters,
  endGame,
  mobiliseThePunters,
  moveDownRiver,
  throwTomato,
} from './punts/river.js';
export { parseCoordinate, parsePuntsGame } from './punts/parse.js';
export { describePunts, PUNTS_PROMPT, renderRiver } from './punts/text.js';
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
