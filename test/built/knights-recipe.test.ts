// The recipe for a sheet of knights, run as printed on input that is easy to get wrong.
import { describe, expect, it, vi } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { tableOf } from '../tables.js';
import { recipe } from './examples.js';
import { workbook } from './workbook.js';

const TWO = 'Kay,30,80,10|Bors,20,70,20';

const readKnights = await recipe('readKnights');

describe('the recipe for a sheet of knights', () => {
  /** The names that the recipe reads, and what it logs on the way. */
  async function outcomeOf(rows, { skip, edit } = {}) {
    const log = vi.fn();
    const read = await recipe('readKnights', { edit, globals: { console: { log } } });
    log.mockClear(); // The page's own example has run.
    return { names: Object.keys(read(rows, skip)), logged: log.mock.calls.flat() };
  }

  it('skips the subtotal of one knight, and the subtotal after it', async () => {
    const rows = tableOf(`§|Tor,25,80,5|Blue Total,25,80,5|${TWO}|Red Total,50,150,30`);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Tor', 'Kay', 'Bors'],
      logged: [
        'Skipped row 3: Blue Total 25 80 5',
        'Skipped row 6: Red Total 50 150 30',
        '3 knights: Tor, Kay, Bors',
      ],
    });
  });

  it.each([
    ['Red Total', '50,150,30'],
    ['Red subtotal', '50,140,15'],
    ['Team average', '25,74,7'],
    ['RED SUM (2): ', '1,1,1'],
    ['Dim Sum', '40,90,5'],
    ['Averages', '25,75,15'],
    ['Avg', '25,72,15'],
    ['Red Totals', '50,145,30'],
    ['Subtotals', '1,1,1'],
    ['Sums', '1,1,1'],
    ['Results', '1,1,1'],
  ])('skips %s,%s and says so', async (label, figures) => {
    expect(await outcomeOf(tableOf(`§|${TWO}|${label},${figures}`))).toEqual({
      names: ['Kay', 'Bors'],
      logged: [
        `Skipped row 4: ${label.trim()} ${figures.replaceAll(',', ' ')}`,
        '2 knights: Kay, Bors',
      ],
    });
  });

  it.each([
    ['a blank name', tableOf('§,Team|Kay,30,80,10,Red|,30,80,10,Red Result')],
    [
      'a workbook’s cells',
      [...tableOf('§,Team|Kay,30,80,10,Red'), [null, 30, 80, 10, 'Red Result']],
    ],
    [
      'a hole in the row',
      [...tableOf('§,Team|Kay,30,80,10,Red'), Array(1).concat(30, 80, 10, 'Red Result')],
    ],
  ])('finds the label after %s', async (_, rows) => {
    expect(issuesFrom(parseRoster, rows)).toEqual(['knights[2].name missing']);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Kay'],
      logged: ['Skipped row 3: 30 80 10 Red Result', '1 knights: Kay'],
    });
  });

  it.each(['Possum', 'Otto von Büsum', 'Total Eclipse', 'Total騎士'])('keeps %s', async (name) => {
    const rows = tableOf(`§,Team|${name},30,80,10,Red Total`);
    expect(await outcomeOf(rows)).toEqual({ names: [name], logged: [`1 knights: ${name}`] });
  });

  it.each([
    ['in another language', `§|${TWO}|Summe,50,150,30`, '3 knights: Kay, Bors, Summe'],
    ['with its word first', '§|Kay,30,80,10|Total Red,30,80,10', '2 knights: Kay, Total Red'],
    [
      'after a team’s name',
      'Team,§|Red,Kay,30,80,10|Red,Red Total,30,80,10',
      '2 knights: Kay, Red Total',
    ],
    ['with no label', `§|${TWO}|KayBors,50,150,30`, '3 knights: Kay, Bors, KayBors'],
    ['by its name, not its key', 'Key,§|a,Kay,30,80,10|b,Max,30,80,10', '2 knights: Kay, Max'],
  ])('shows a summary that fights, %s', async (_, text, line) => {
    expect((await outcomeOf(tableOf(text))).logged).toEqual([line]);
  });

  describe('with labels in skip', () => {
    it.each([
      ['赤組小計', '赤組小計,50,150,30', '赤組小計 50 150 30'],
      ['Razem Czerwoni', 'Razem Czerwoni,50,150,30', 'Razem Czerwoni 50 150 30'],
      ['Total Red', 'Total Red,30,80,10', 'Total Red 30 80 10'],
      ['KayBors', 'KayBors,50,150,30', 'KayBors 50 150 30'],
      ['Summe', '  Summe\u00a0,50,150,30', 'Summe 50 150 30'],
    ])('skips %s, which would fight', async (label, row, shown) => {
      const rows = tableOf(`§|${TWO}|${row}`);
      expect((await outcomeOf(rows)).names).toHaveLength(3);
      expect(await outcomeOf(rows, { skip: [label] })).toEqual({
        names: ['Kay', 'Bors'],
        logged: [`Skipped row 4: ${shown}`, '2 knights: Kay, Bors'],
      });
    });

    it.each([
      ['a footnote', '* injured'],
      ['a line with no letter', '-----'],
    ])('skips %s, which would be an error', async (_, label) => {
      const rows = tableOf(`§|${TWO}|${label}`);
      expect(errorFrom(readKnights, rows).path).toBe('knights[3].power');
      expect(await outcomeOf(rows, { skip: [label] })).toEqual({
        names: ['Kay', 'Bors'],
        logged: [`Skipped row 4: ${label}`, '2 knights: Kay, Bors'],
      });
    });

    it.each([
      ['a blank entry before it', 'Razem', ['', 'Razem'], 'Razem'],
      ['an entry of spaces before it', 'Razem', [' ', 'Razem'], 'Razem'],
      ['a space after the entry', 'Razem', ['Razem '], 'Razem'],
      ['a no-break space', 'Remarque\u00a0: blessé', ['Remarque : blessé'], 'Remarque : blessé'],
      ['a narrow one', 'Remarque\u202f: blessé', ['Remarque : blessé'], 'Remarque : blessé'],
      ['one in the entry', 'Remarque : blessé', ['Remarque\u00a0: blessé'], 'Remarque : blessé'],
      ['doubled spaces and a line break', 'Razem  A\nB', ['Razem A B'], 'Razem A B'],
    ])('finds a label in spite of %s', async (_, cell, skip, label) => {
      const rows = tableOf(`§,Notes|Kay,30,80,10,|${cell},50,150,15,`);
      expect(await outcomeOf(rows, { skip })).toEqual({
        names: ['Kay'],
        logged: [`Skipped row 3: ${label} 50 150 15`, '1 knights: Kay'],
      });
    });

    it('shows a total that fights only once the error below it is gone', async () => {
      const rows = tableOf('§|Kay,30,80,10|Bors,20,70,10|Gesamt,50,150,20|* verletzt');
      const lastLine = async (skip) => (await outcomeOf(rows, { skip })).logged.at(-1);
      await expect(lastLine([])).rejects.toMatchObject({ path: 'knights[4].power' });
      expect(await lastLine(['* verletzt'])).toBe('3 knights: Kay, Bors, Gesamt');
      expect(await lastLine(['* verletzt', 'Gesamt'])).toBe('2 knights: Kay, Bors');
    });

    it.each([
      [
        'finds a label after a team’s name',
        'Team,§|Red,Kay,30,80,10|Red,Red Total,30,80,10',
        ['Red Total'],
        ['Skipped row 3: Red Red Total 30 80 10', '1 knights: Kay'],
      ],
      [
        'leaves Maximus for Max',
        '§|Kay,30,80,10|Maximus,20,70,20|Max,30,80,20',
        ['Max'],
        ['Skipped row 4: Max 30 80 20', '2 knights: Kay, Maximus'],
      ],
      ['minds letter case', '§|Max,30,80,10', ['MAX'], ['1 knights: Max']],
      ['takes no blank for a label', '§,Notes|Kay,30,80,10,', [''], ['1 knights: Kay']],
      [
        'skips a whole team for its name',
        'Team,§|Red,Kay,30,80,10|Red,,30,80,10|Blue,Tor,25,80,5',
        ['Red'],
        ['Skipped row 2: Red Kay 30 80 10', 'Skipped row 3: Red 30 80 10', '1 knights: Tor'],
      ],
      [
        'takes several, and still uses the pattern',
        `§|${TWO}|Razem Czerwoni,50,150,30|Results,1,1,1|* injured`,
        ['Razem Czerwoni', '* injured'],
        [
          'Skipped row 4: Razem Czerwoni 50 150 30',
          'Skipped row 5: Results 1 1 1',
          'Skipped row 6: * injured',
          '2 knights: Kay, Bors',
        ],
      ],
    ])('%s', async (_, text, skip, logged) => {
      expect((await outcomeOf(tableOf(text), { skip })).logged).toEqual(logged);
    });

    describe('where a footnote is also a knight’s cell', () => {
      const knights = '§,Notes|Kay,30,80,10|Tor,20,70,10|Bors,50,170,10,* injured';

      it('names the knight who is skipped with it', async () => {
        const rows = tableOf(`${knights}|* injured`);
        expect((await outcomeOf(rows, { skip: ['* injured'] })).logged).toEqual([
          'Skipped row 4: Bors 50 170 10 * injured',
          'Skipped row 5: * injured',
          '2 knights: Kay, Tor',
        ]);
      });

      it('keeps him once the footnote is deleted and not listed', async () => {
        expect((await outcomeOf(tableOf(knights))).logged).toEqual(['3 knights: Kay, Tor, Bors']);
      });

      it.each([
        ['in the last column', ['* injured', null, 50, 170, 10, 'Bors'], 'Bors'],
        ['that is a workbook’s number', ['* injured', null, 50, 170, 10, 7], '7'],
      ])('shows a name %s', async (_, row, name) => {
        const rows = [...tableOf('Notes,Team,Power,HP,Weapon Power,Name'), row];
        expect((await outcomeOf(rows)).names).toEqual([name]);
        const { logged } = await outcomeOf(rows, { skip: ['* injured'] });
        expect(logged[0]).toBe(`Skipped row 2: * injured 50 170 10 ${name}`);
      });
    });

    it('looks only at the text among a workbook’s cells', async () => {
      const rows = [...tableOf('Team,§'), [null, 'Kay', 30, 80, 10], [null, 'Max', 30, 80, 10]];
      expect((await outcomeOf(rows, { skip: ['30', 'null', 'Max'] })).names).toEqual(['Kay']);
    });
  });

  it('lets a null row through, and counts it', async () => {
    const rows = tableOf(`§|${TWO}|Red Total,50,150,30`).toSpliced(2, 0, null);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Kay', 'Bors'],
      logged: ['Skipped row 5: Red Total 50 150 30', '2 knights: Kay, Bors'],
    });
  });

  it.each([
    ['Nombre', 'Name', ['knights missing']],
    [
      'Fuerza del arma',
      'Weapon Power',
      ['knights[1].weapon missing', 'knights[1].Fuerza del arma unknown-key'],
    ],
  ])('refuses the header %s in place of %s', (spanish, english, issues) => {
    const rows = tableOf('Name,Power,HP,Weapon Power|Kay,30,80,10'.replace(english, spanish));
    expect(issuesFrom(readKnights, rows)).toEqual(issues);
  });

  it('keeps the columns Team and Notes', () => {
    const { Kay } = readKnights(tableOf('Team,§,Notes|Red,Kay,30,80,10,captain'));
    expect(Kay).toMatchObject({ Team: 'Red', Notes: 'captain' });
  });

  it('reports a typo, and not the subtotal that it spoils', () => {
    const rows = tableOf('Team,§|Red,Kay,30,8O,10|Red,Bors,20,70,5|Red Total,,50,150,15');
    expect(issuesFrom(parseRoster, rows)).toHaveLength(2);
    expect(issuesFrom(readKnights, rows)).toEqual(['knights[1].hp invalid']);
  });

  it.each([
    ['a table', tableOf('§,Helmet,Team|Kay,30,80,10,15,red'), ['Helmet']],
    ['a workbook', workbook('helmets'), ['Helmet', 'Breastplate', 'Boots']],
  ])('refuses the columns of %s that would have no effect', async (_, rows, keys) => {
    const issues = keys.map((key) => `knights[1].${key} unknown-key`);
    expect(issuesFrom(readKnights, await rows)).toEqual(issues);
  });

  it('keeps Dim Sum once sum is out of the pattern', async () => {
    const rows = tableOf(`§|${TWO}|Dim Sum,40,90,5`);
    const { names } = await outcomeOf(rows, { edit: (code) => code.replace('|sum|', '|') });
    expect(names).toEqual(['Kay', 'Bors', 'Dim Sum']);
  });

  it('reads heroes with parseHeroes in it', async () => {
    const edit = (code) => code.split(/(?<=^})/m)[0].replaceAll('Roster', 'Heroes');
    const readHeroes = await recipe('readKnights', { edit });
    const rows = tableOf('Name,Health,Category|Ash,300,★|Bo,100,★|Club total,400,-');
    expect(parseHeroes(rows)).toHaveLength(3);
    expect(readHeroes(rows)).toMatchObject([hero('Ash', 300, '★'), hero('Bo', 100, '★')]);
  });
});
