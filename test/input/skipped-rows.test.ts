// A spreadsheet's SUM still counts a row that `rows` skips, so skipping one must not let it fight.
import { describe, expect, it } from 'vitest';
import { parseRoster } from '../../src/index.js';
import { skipAsAdvised } from '../advised.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { ALL_SHAPES, tableOf } from '../tables.js';

const TWO = '§|Kay,30,80,10|Bors,20,70,5';
const TEAMS = '§,Team|Kay,30,80,10,Blue|Bors,20,70,5,Blue';

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const namesIn = (text, rows) => Object.keys(parseRoster(toRows(text), { rows }));

  it.each([
    ['a blank figure', `${TWO}|Tor,25,60,|Club,75,210,15`, ['Tor'], []],
    ['a wordy figure', `${TWO}|Tor,25,lots,|Club,75,150,15`, ['Tor'], []],
    [
      'a heading in its section',
      `${TWO}|Total,50,150,15|Tor,10,60,5|Reserve,,,|Gareth,25,90,20|Club,35,150,25`,
      ['Reserve'],
      ['Tor', 'Gareth'],
    ],
    [
      'a skipped knight in its section',
      `${TWO}|Total,50,150,15|Tor,10,60,5|Al,1,1,|Gareth,25,90,20|Club,36,151,25`,
      ['Al'],
      ['Tor', 'Gareth'],
    ],
  ])('a summary over %s asks after the advised skip', (_, text, skipped, others) => {
    expect(skipAsAdvised(toRows(text))).toEqual({
      skipped: [...skipped, 'Club'],
      knights: ['Kay', 'Bors', ...others],
    });
  });

  it.each([
    ['the sums', 'Tor,25,60,5,Red|Al,5,10,0,Red|Club,80,220,20,', 'Club'],
    ['the means', 'Tor,25,60,5,Red|Al,5,10,0,Red|Typical,20,55,5,', 'Typical'],
    ['the sums, and an odd name in the team', 'Sir Total,25,60,5,Red|Club,75,210,20,', 'Club'],
    ['a total, which is not skipped unasked', 'Tor,25,60,5,Red|Total,75,210,20,', 'Total'],
    ['the sums of the others', 'Tor,25,60,5,Red|Club,50,150,15,', 'Club'],
  ])('a summary below a skipped team asks, with %s', (_, rows, summary) => {
    expect(skipAsAdvised(toRows(`${TEAMS}|${rows}`), { Red: 'skip' })).toEqual({
      skipped: [summary],
      knights: ['Kay', 'Bors'],
    });
  });

  it('a summary is an issue at once, beside the blank figure that it counts', () => {
    expect(issuesFrom(parseRoster, toRows(`${TWO}|Tor,25,60,|Club,75,210,15`))).toEqual([
      `knights[${first + 2}].weapon missing`,
      `knights[${first + 3}] invalid`,
    ]);
  });

  it.each([
    ['a skipped knight is left out', 'Boss,99,99,9|Tor,30,80,10|Al,30,70,5', 'Boss'],
    [
      'a skipped heading begins its section',
      'Kay,1,1,1|Juniors,,,|Tor,30,80,10|Al,30,70,5',
      'Juniors',
    ],
  ])('a mean over a row of noughts is not seen where %s, until it is skipped', (_, rows, skip) => {
    const text = `§|${rows}|0,0,0,0|Typical,20,50,5`;
    expect(namesIn(text, { [skip]: 'skip' })).toContain('Typical');
    expect(namesIn(text, { [skip]: 'skip', Typical: 'skip' })).not.toContain('Typical');
  });

  it.each([
    [4, ['Club']],
    [5, []],
  ])('a total that counts %i skipped rows in doubt asks about %j', (count, skipped) => {
    const text = `${TWO}${'|Suma,1,1,1'.repeat(count)}|Club,${50 + count},${150 + count},${15 + count}`;
    expect(skipAsAdvised(toRows(text), { Suma: 'skip' }).skipped).toEqual(skipped);
  });

  it('a knight who starts like the skipped team is not taken for its mean', () => {
    const text = '§,Team|Kay,30,80,10,Red|Bors,30,80,10,Red|Tor,30,80,10,Blue';
    expect(namesIn(text, { Red: 'skip' })).toEqual(['Tor']);
  });

  describe('a subtotal that is called after its team', () => {
    const textWith = (red) =>
      `§,Team|Kay,30,80,10,Red|Bors,20,70,5,Red|${red},50,150,15,|Tor,10,60,5,|Al,25,90,20,|Club,35,150,25,`;

    it('is told to take a name of its own, and not to be deleted', () => {
      expect(errorFrom(parseRoster, toRows(textWith('Red'))).issues[0].problem).toBe(
        'may sum up other rows; if it does, give it a name of its own, to skip in the option rows; if it is a fighter, pass rows: { "Red": "keep" }',
      );
    });

    it('is skipped by that name, and the next one still asks', () => {
      expect(skipAsAdvised(toRows(textWith('Reds')), { Reds: 'skip' })).toEqual({
        skipped: ['Club'],
        knights: ['Kay', 'Bors', 'Tor', 'Al'],
      });
    });
  });

  it('a heading that is called after its team is skipped by a name of its own', () => {
    expect(namesIn('§,Team|Reds,,,,|Kay,30,80,10,Red', { Reds: 'skip' })).toEqual(['Kay']);
  });
});

it('a summary asks below a skipped row that has only a number under a blank header', () => {
  const rows = 'Kay,,30,80,10|Total,,30,80,10|Tor,,10,60,5|,(5),,,,x|Al,,25,90,20|Club,,35,150,25';
  const table = tableOf(`Name,,Power,HP,Weapon Power,Notes|${rows}`);
  expect(skipAsAdvised(table)).toEqual({ skipped: ['x', 'Club'], knights: ['Kay', 'Tor', 'Al'] });
});
