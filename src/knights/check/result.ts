import { fields } from '../../input/check/fields.js';
import { at, issue, mustBe, type Issues } from '../../input/check/issues.js';
import { listIssues } from '../../input/check/lists.js';
import { finiteIssues } from '../../input/check/numbers.js';
import { nameIssues } from '../../input/check/text.js';
import { show } from '../../input/show.js';
import { isObject } from '../../input/values.js';
import { winnerOf } from '../rules.js';
import type { Duelist, DuelResult, DuelRound, Wound } from '../types.js';

// The parts of a result that `describeDuel` reads.
type ToldDuelist = Omit<Duelist, 'stats'>;
type ToldDuel = Pick<DuelResult, 'rounds'> & Record<'first' | 'second', ToldDuelist>;

export function duelResultIssues(result: unknown): Issues<ToldDuel> {
  if (!isObject(result)) return mustBe('an object', result);
  return fields<ToldDuel>(result, {
    first: duelistIssues(result.first),
    second: duelistIssues(result.second),
    rounds: listIssues(result.rounds, roundIssues),
  });
}

/** For a result that is otherwise valid. */
export function winnerIssues({ first, second, winner }: DuelResult): Issues {
  const due = winnerOf(first.hp, second.hp);
  if (winner === due) return [];
  return at('winner', mustBe(`${show(due)}, going by the knights' hp`, winner));
}

/** Finite stats can still give `Infinity`, as when 1e308 hp is healed by 1e308. */
export function tooLargeIssues({ damage, hp }: Wound): Issues {
  if (Number.isFinite(damage) && Number.isFinite(hp)) return [];
  const outcome = `would take ${damage} damage and have ${hp} hp`;
  return issue('too-large', `${outcome}; give the knights smaller stats`);
}

function duelistIssues(duelist: unknown): Issues<ToldDuelist> {
  if (!isObject(duelist)) return mustBe('an object', duelist);
  return fields<ToldDuelist>(duelist, {
    name: nameIssues(duelist.name),
    hp: finiteIssues(duelist.hp),
  });
}

function roundIssues(round: unknown): Issues<DuelRound> {
  if (!isObject(round)) return mustBe('an object', round);
  return fields<DuelRound>(round, {
    first: woundIssues(round.first),
    second: woundIssues(round.second),
  });
}

function woundIssues(wound: unknown): Issues<Wound> {
  if (!isObject(wound)) return mustBe('an object', wound);
  return fields<Wound>(wound, { damage: finiteIssues(wound.damage), hp: finiteIssues(wound.hp) });
}
