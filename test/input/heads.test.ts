// Totals that stand above their knights: on top of them all, or of each team, as in a pivot table.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { skipAsAdvised } from '../advised.js';
import { adviceIn, errorFrom, issuesFrom } from '../errors.js';
import { ALL_SHAPES } from '../tables.js';

const RED = 'Red,50,150,15|Kay,30,80,10|Bors,20,70,5';
const BLUE = 'Blue,10,60,5|Tor,10,60,5';
const ALIKE = 'Red,60,160,20|Kay,30,80,10|Bors,30,80,10|Blue,60,160,20|Tor,30,80,10|Al,30,80,10';

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const namesIn = (text, options) => Object.keys(parseRoster(toRows(text), options));
  const issuesIn = (text, options) => issuesFrom(parseRoster, toRows(text), options);
  /** The path of the nth row below the header, from 0. */
  const pathOf = (n) => `knights[${first + n}]`;

  describe('a first knight', () => {
    const below = (top, rest = 'Kay,30,80,10|Bors,20,70,5') => `§|${top}|${rest}`;

    it.each([
      ['the sums of the others', below('Club,50,150,15')],
      ['sums that doubles miss', below('Club,0.3,2,2', 'Kay,0.1,1,1|Bors,0.2,1,1')],
      [
        'sums that the first of them is past',
        below('Club,10,10,5', 'Kay,30,80,10|Bors,-20,-70,-5'),
      ],
      ['the sums, below a blank row', below(',,,|Club,50,150,15'), 1],
    ])('with %s is in doubt, and either advice settles it', (_, text, row = 0) => {
      expect(issuesIn(text)).toEqual([`${pathOf(row)} invalid`]);
      const error = errorFrom(parseRoster, toRows(text));
      expect(namesIn(text, { rows: adviceIn(error, 'skip') })).toEqual(['Kay', 'Bors']);
      expect(namesIn(text, { rows: adviceIn(error, 'keep') })).toEqual(['Club', 'Kay', 'Bors']);
      expect(namesIn(text, { rows: 'keep' })).toEqual(['Club', 'Kay', 'Bors']);
    });

    it('is compared with those who fight', () => {
      const text = below('Club,50,150,15', 'Kay,30,80,10|Boss,9,9,9|Bors,20,70,5');
      expect(issuesIn(text, { rows: { Boss: 'skip' } })).toEqual([`${pathOf(0)} invalid`]);
    });

    it('is seen across a heading, which has no figures to add', () => {
      const text = below('Club,50,150,15', 'Juniors,,,|Kay,30,80,10|Bors,20,70,5');
      expect(issuesIn(text).slice(0, 2)).toEqual([
        `${pathOf(0)} invalid`,
        `${pathOf(1)}.power missing`,
      ]);
      expect(issuesIn(text, { rows: { Juniors: 'skip' } })).toEqual([`${pathOf(0)} invalid`]);
    });

    it('in doubt still brings up a column that is not read', () => {
      const text = '§,Age|Club,50,150,15,60|Kay,30,80,10,20|Bors,20,70,5,40';
      const top = pathOf(0);
      expect(issuesIn(text)).toEqual([`${top} invalid`, `${top}.Age unknown-key`]);
    });

    it.each([
      ['two of the sums', below('Tor,50,150,14')],
      ['the means', below('Tor,25,75,7.5')],
      ['the figures of the only other', below('Tor,30,80,10', 'Kay,30,80,10')],
      ['the sums, who is a copy', below('Tor,30,80,10', 'Kay,30,80,10|Bors,0,0,0')],
      ['the sums of only some', below('Tor,50,150,15', 'Kay,30,80,10|Bors,20,70,5|Al,1,1,1')],
    ])('with %s fights', (_, text) => {
      expect(namesIn(text)).toContain('Tor');
    });
  });

  describe('the head of each team', () => {
    const PIVOT = `§|${RED}|${BLUE}`;

    it.each([
      ['with no option', undefined, [0, 3]],
      ['once the first is skipped', { Red: 'skip' }, [3]],
      ['once the first is kept', { Red: 'keep' }, [3]],
      ['once the last is skipped', { Blue: 'skip' }, [0]],
      ['once a member is skipped', { Bors: 'skip' }, [0, 3]],
    ])('is in doubt %s', (_, rows, heads) => {
      expect(issuesIn(PIVOT, { rows })).toEqual(heads.map((row) => `${pathOf(row)} invalid`));
    });

    it.each([[{ Red: 'keep', Blue: 'keep' }], ['keep']])('fights with rows: %j', (rows) => {
      expect(namesIn(PIVOT, { rows })).toEqual(['Red', 'Kay', 'Bors', 'Blue', 'Tor']);
    });

    it.each([
      ['nothing else', `${RED}|${BLUE}`, ['Red', 'Blue']],
      ['a Grand Total at the end', `${RED}|${BLUE}|Grand Total,60,210,20`, ['Red', 'Blue']],
      ['a Total on top', `Total,60,210,20|${RED}|${BLUE}`, ['Total', 'Red', 'Blue']],
      ['an average between', `${RED}|Average,25,75,7.5|${BLUE}`, ['Red', 'Blue']],
      ['a heading between', `${RED}|Juniors,,,|${BLUE}`, ['Red', 'Juniors', 'Blue']],
      ['a row of noughts between', `${RED}|0,0,0,0|${BLUE}`, ['Red', 'Blue']],
      ['a head that sounds like a summary', `Mean ${RED}|${BLUE}`, ['Mean Red', 'Blue']],
      [
        'a member with a blank figure',
        `${RED}|Blue,15,65,5|Tor,10,60,5|Al,5,5,`,
        ['Red', 'Blue', 'Al'],
      ],
      ['a cursed weapon', `Red,50,150,5|Kay,30,80,10|Bors,20,70,-5|${BLUE}`, ['Red', 'Blue']],
    ])('is skipped, one error after another, beside %s', (_, rows, skipped) => {
      expect(skipAsAdvised(toRows(`§|${rows}`))).toEqual({
        skipped,
        knights: ['Kay', 'Bors', 'Tor'],
      });
    });

    it('asks though the teams are alike, so that each head has the sums of the team above', () => {
      const text = `§|${ALIKE}|Green,30,80,10|Cy,30,80,10|Grand Total,150,400,50`;
      expect(skipAsAdvised(toRows(text))).toEqual({
        skipped: ['Red', 'Blue', 'Green'],
        knights: ['Kay', 'Bors', 'Tor', 'Al', 'Cy'],
      });
    });

    it('asks though a Total on top has the sums of the next three rows', () => {
      expect(skipAsAdvised(toRows(`§|Total,120,320,40|${ALIKE}`))).toEqual({
        skipped: ['Total', 'Red', 'Blue'],
        knights: ['Kay', 'Bors', 'Tor', 'Al'],
      });
    });

    it('is offered no entry that would drop a member who is in doubt', () => {
      const text = `§,Team|${RED}|Blue,10,60,5,|Sir Total,10,60,5,Blue`;
      const { message } = errorFrom(parseRoster, toRows(text), { rows: { Red: 'skip' } });
      expect(message).toContain(`${pathOf(3)} may sum up other rows; if it does, give it a name`);
    });

    it('asks above a knight of noughts, who is in no team', () => {
      const text = '§|Club,50,150,15|Kay,30,80,10|Bors,20,70,5|Tor,0,0,0';
      expect(skipAsAdvised(toRows(text))).toEqual({
        skipped: ['Club'],
        knights: ['Kay', 'Bors', 'Tor'],
      });
    });

    it.each([
      ['one who is left over', 'Al,8,7,0|Bo,3,5,0|Cy,5,2,0|Di,6,6,0'],
      ['one before the first head', `Al,1,2,3|${RED}|${BLUE}`],
      ['a head that is off by one', `${RED}|Blue,10,60,6|Tor,10,60,5`],
      ['no team of two', `${BLUE}|Red,30,80,10|Kay,30,80,10`],
    ])('is not seen with %s, and all fight', (_, rows) => {
      expect(namesIn(`§|${rows}`)).toEqual(rows.split('|').map((row) => row.split(',')[0]));
    });

    it.each([
      [100, ['Blue']],
      [101, []],
    ])('with %i skipped rows that are in no team, asks about %j', (count, skipped) => {
      const bosses = Array.from({ length: count }, (_, index) => `Boss,1,1,${999 - index}`);
      const rows = toRows([PIVOT, ...bosses].join('|'));
      expect(skipAsAdvised(rows, { Red: 'skip', Boss: 'skip' }).skipped).toEqual(skipped);
    });

    it('is not looked for among heroes', () => {
      const rows = toRows('Name,Health,Category|Al,8,S|Bo,3,S|Cy,5,S|Di,6,S|Ed,6,S');
      expect(parseHeroes(rows)).toHaveLength(5);
    });
  });
});
