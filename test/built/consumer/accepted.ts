// Everything here must compile against the built declarations. It is never run.
import {
  applyArmour,
  applyPotion,
  battle,
  championship,
  describeFight,
  duel,
  fight,
  InputError,
  KNIGHTS,
  mobiliseThePunters,
  moveDownRiver,
  PAIRINGS,
  parseHeroes,
  parsePuntsGame,
  parseRoster,
  parseVillain,
  playPunts,
  prepareKnight,
  resolveFight,
  startPunts,
  takePuntsTurn,
  throwTomato,
  type FightResult,
  type Hero,
  type InputIssue,
  type Knight,
  type ParseOptions,
  type PuntsGame,
  type Roster,
} from 'pocket-battles';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** `typeOf(value).is<T>(true)` compiles only if the type of `value` is exactly `T`. */
declare function typeOf<A>(value: A): { is<B>(same: Same<A, B>): void };

// `as const` data, whose score and health are widened in the result.
const heroes = [{ name: 'Genos', health: 3000, category: 'S', score: 0 }] as const;
const boros = { name: 'Boros', health: 4000, category: 'S' } as const;
const result = resolveFight(heroes, boros);
typeOf(fight(heroes, boros)).is<string>(true);
typeOf(result.villain.health).is<number>(true);
typeOf(result.heroes.map((hero) => hero.score)).is<number[]>(true);
if (result.winner === 'hero') typeOf(result.hero.score).is<number>(true);
else typeOf(result.hero).is<null>(true);
describeFight(result);
export const general: FightResult = result;

// An inline hero or villain with an extra `id`, read back from the result.
fight([{ id: 1, name: 'King', health: 1, category: 'S', score: 0 }], {
  id: 'v',
  name: 'Boros',
  health: 1,
  category: 'S',
});
const { hero, villain } = resolveFight(
  [{ id: 1, name: 'King', health: 1, category: 'S', score: 0 }],
  { id: 'v', name: 'Boros', health: 1, category: 'S' },
);
typeOf(hero?.id).is<number | undefined>(true);
typeOf(villain.id).is<string>(true);

// A campaign in the caller's own type.
interface MyHero extends Hero {
  avatar: string;
}
export function campaign(start: readonly MyHero[]): readonly MyHero[] {
  let party = start;
  party = resolveFight(party, boros).heroes;
  return resolveFight(resolveFight(party, boros).heroes, boros).heroes;
}

// A roster typed by the caller's own interfaces.
interface MyKnight {
  id: number;
  name: string;
  hp: number;
  power: number;
  armour: { part: string; protection: number; weight: number }[];
  weapon: { power: number };
}
interface MyRoster {
  a: MyKnight;
  b: MyKnight;
}
declare const mine: MyRoster;
const pairs = [['a', 'b']];
typeOf(battle(mine, { pairings: pairs })['Kay']).is<number | undefined>(true);
typeOf(championship(mine).map((row) => row.key)).is<('a' | 'b')[]>(true);

// The standard roster, and `as const` knights.
const kay = {
  name: 'Kay',
  hp: 1,
  power: 1,
  armour: [{ protection: 1 }],
  weapon: { power: 1 },
} as const;
typeOf(KNIGHTS.arthur.hp).is<number>(true);
typeOf(duel(kay, KNIGHTS.arthur).winner).is<'first' | 'second' | null>(true);
battle({ ...KNIGHTS, kay }, { pairings: [['kay', 'arthur']] as const });
PAIRINGS.map(([first, second]) => duel(KNIGHTS[first], KNIGHTS[second]));
applyPotion(applyArmour(prepareKnight(kay), KNIGHTS.arthur.armour), KNIGHTS.arthur.potion);
export const roster: Roster = KNIGHTS;

// Optionals also take `undefined`.
export const sparse: Knight = {
  ...kay,
  armour: undefined,
  weapon: { name: undefined, power: 1 },
  potion: { name: undefined, effect: { hp: undefined } },
  protection: undefined,
};
battle(KNIGHTS, { pairings: undefined, maxRounds: undefined, minDamage: undefined });
championship(KNIGHTS, undefined);
mobiliseThePunters(1, { seed: undefined, random: undefined });
startPunts({ size: undefined, seed: 1 });

// Rivers, and the loop with plain and async callbacks.
const river = [0, 1];
throwTomato(0, moveDownRiver(river), 0);
startPunts({ river: [0, 1] as const });
typeOf(playPunts(startPunts({ river }), { ask: () => null, say: () => 1, onTurn: undefined })).is<
  Promise<PuntsGame>
>(true);
playPunts(startPunts(), {
  ask: async (prompt) => prompt,
  say: async () => {},
  onTurn: (game) => game.points,
});

// Parsers take `unknown`, and a caught error narrows.
declare const unknown: unknown;
fight(parseHeroes(unknown), parseVillain(unknown));
championship(parseRoster(unknown));
if (unknown instanceof InputError) {
  typeOf(unknown.path).is<string>(true);
  void (unknown.name satisfies 'InputError');
  void (unknown.code === 'unknown-key');
}
if (unknown instanceof InputError) typeOf(unknown.issues).is<readonly InputIssue[]>(true);

// Parsers take options, and serve as callbacks.
const german: ParseOptions = { decimal: ',', rows: { Summe: 'skip' } };
fight(parseHeroes(unknown, german), parseVillain(unknown, { decimal: undefined }));
parseRoster(unknown, { extraKeys: ['Team'] as const });
parseVillain(unknown, { extraKeys: undefined });
parseHeroes(unknown, { extraKeys: 'keep', rows: 'keep' });
parseHeroes(unknown, { rows: 'keep' });
typeOf([unknown].map(parseHeroes)).is<(readonly Hero[])[]>(true);
typeOf([unknown].map(parseRoster)).is<Roster[]>(true);
new Map([['key', unknown]]).forEach(parseVillain);
parseRoster(unknown, { columns: { Helmet: 'Armour' }, rows: { Summe: 'skip', Max: 'keep' } });

// What the hovers advise, where a key is kept but not typed.
const myGame = { ...startPunts(), player: 'Ann' };
typeOf({ ...myGame, ...takePuntsTurn(myGame, 1) }.player).is<string>(true);
const loaded = parsePuntsGame(unknown);
if ('player' in loaded) typeOf(loaded.player).is<unknown>(true);
for (const one of parseHeroes(unknown)) if ('Team' in one) typeOf(one.Team).is<unknown>(true);
const withId = { ...kay, id: 7 };
duel(withId, withId);

// A hero has a villain's fields.
fight([], heroes[0] as Hero);
