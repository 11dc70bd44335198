// No marked line may compile against the built declarations. It is never run.
import {
  battle,
  duel,
  exchangeBlows,
  fight,
  InputError,
  KNIGHTS,
  PAIRINGS,
  parseHeroes,
  playPunts,
  prepareKnight,
  resolveFight,
  startPunts,
  takePuntsTurn,
} from 'pocket-battles';

const boros = { name: 'Boros', health: 4000, category: 'S' };
const result = resolveFight([{ ...boros, score: 0 }], boros);
const kay = { name: 'Kay', hp: 1, power: 1, weapon: { power: 1 } };
const shielded = { ...kay, protection: 5 };
const game = startPunts();

// @ts-expect-error -- a hero needs a score
fight([boros], boros);
// @ts-expect-error -- health is a number
fight([], { ...boros, health: '4000' });
// @ts-expect-error -- the hero may be null
void result.hero.name;
// @ts-expect-error -- results are readonly
result.villain.health = 1;
// @ts-expect-error -- and so are their lists
result.bouts.pop();

declare const error: InputError;
// @ts-expect-error -- the code is unknown-key
void (error.code === 'unknown_key');
// @ts-expect-error -- there are six codes
new InputError('age', 'too-young', 'is 3');

// @ts-expect-error -- a decimal mark is a point or a comma
parseHeroes([], { decimal: ';' });
// @ts-expect-error -- extra keys are a list
parseHeroes([], { extraKeys: 'Team' });
// @ts-expect-error -- a row is skipped or kept
parseHeroes([], { rows: { Summe: 'drop' } });
const untyped = { rows: { Summe: 'skip' } };
// @ts-expect-error -- in a variable without the type ParseOptions, 'skip' is any string
parseHeroes([], untyped);
// @ts-expect-error -- all rows can be kept, but not skipped
parseHeroes([], { rows: 'skip' });

// @ts-expect-error -- protection is no stat of a knight
prepareKnight(shielded);
// @ts-expect-error -- it is spelt armour
prepareKnight({ ...kay, armor: [] });
// @ts-expect-error -- luck is no effect
prepareKnight({ ...kay, potion: { effect: { luck: 3 } } });
// @ts-expect-error -- a list is no roster
battle([kay, kay]);
// @ts-expect-error -- nor is a Map
battle(new Map([['kay', kay]]));
// @ts-expect-error -- only a battle has pairings
duel(kay, kay, { pairings: [] });
// @ts-expect-error -- a knight must be prepared first
exchangeBlows(kay, prepareKnight(kay));
// @ts-expect-error -- an exchange is one round
exchangeBlows(prepareKnight(kay), prepareKnight(kay), { maxRounds: 2 });
// @ts-expect-error -- no such standard knight
void KNIGHTS.galahad;
// @ts-expect-error -- the standard roster is deeply readonly
KNIGHTS.arthur.weapon.power = 1;
// @ts-expect-error -- and so are its pairings
PAIRINGS.pop();

// @ts-expect-error -- a river or a size, not both
startPunts({ river: [1], size: 1 });
// @ts-expect-error -- a coordinate is a number
takePuntsTurn(game, '7');
// @ts-expect-error -- a river is readonly
game.river[0] = 1;
// @ts-expect-error -- an answer is text
playPunts(game, { ask: () => 7, say: () => {} });
