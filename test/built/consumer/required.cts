// A CommonJS user gets the declarations of the CommonJS build.
import { battle, KNIGHTS, type BattleResult } from 'pocket-battles';

export const result: BattleResult = battle(KNIGHTS);
// @ts-expect-error -- a list is no roster
battle([]);
