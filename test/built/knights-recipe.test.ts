// The recipe for a sheet of knights, run as printed on input that is easy to get wrong.
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { championship, parseHeroes, parseRoster } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { hero } from '../heroes/cast.js';
import { tableOf } from '../tables.js';
import { ROOT } from './compile.js';
import { recipe } from './examples.js';
import { workbook } from './workbook.js';

const TWO = 'Kay,30,80,10|Bors,20,70,20';

const readKnights = await recipe('readKnights');

/** What the recipe returns, the lines that it logs, and the fighters that it then shows. */
async function run(rows, { skip, edit } = {}) {
  const console = { log: vi.fn(), table: vi.fn() };
  const read = await recipe('readKnights', { edit, globals: { console } });
  vi.clearAllMocks(); // The page's own example has run.
  const roster = read(rows, skip);
  expect(console.table).toHaveBeenCalledOnce();
  return { roster, logged: console.log.mock.calls.flat(), shown: console.table.mock.lastCall[0] };
}

describe('the recipe for a sheet of knights', () => {
  /** The keys that the recipe returns, and its log, with the knights shown cut down to their names. */
  async function outcomeOf(rows, options) {
    const { roster, logged, shown } = await run(rows, options);
    return { names: Object.keys(roster), logged: [...logged, shown.map(({ name }) => name)] };
  }

  it('skips the subtotal of one knight, and the subtotal after it', async () => {
    const rows = tableOf(`§|Tor,25,80,5|Blue Total,25,80,5|${TWO}|Red Total,50,150,30`);
    expect(await outcomeOf(rows)).toEqual({
      names: ['Tor', 'Kay', 'Bors'],
      logged: [
        'Skipped row 3: Blue Total 25 80 5',
        'Skipped row 6: Red Total 50 150 30',
        ['Tor', 'Kay', 'Bors'],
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
      logged: [`Skipped row 4: ${label.trim()} ${figures.replaceAll(',', ' ')}`, ['Kay', 'Bors']],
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
      logged: ['Skipped row 3: 30 80 10 Red Result', ['Kay']],
    });
  });

  it.each(['Possum', 'Otto von Büsum', 'Total Eclipse', 'Total騎士'])('keeps %s', async (name) => {
    const rows = tableOf(`§,Team|${name},30,80,10,Red Total`);
    expect(await outcomeOf(rows)).toEqual({ names: [name], logged: [[name]] });
  });

  it.each([
    ['in another language', `§|${TWO}|Summe,50,150,30`, ['Kay', 'Bors', 'Summe']],
    ['with its word first', '§|Kay,30,80,10|Total Red,30,80,10', ['Kay', 'Total Red']],
    ['after a team’s name', 'Team,§|Red,Kay,30,80,10|Red,Red Total,30,80,10', ['Kay', 'Red Total']],
    ['with no label', `§|${TWO}|KayBors,50,150,30`, ['Kay', 'Bors', 'KayBors']],
    ['by its name, not its key', 'Key,§|a,Kay,30,80,10|b,Max,30,80,10', ['Kay', 'Max']],
  ])('shows a summary that fights, %s', async (_, text, names) => {
    expect((await outcomeOf(tableOf(text))).logged).toEqual([names]);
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
        logged: [`Skipped row 4: ${shown}`, ['Kay', 'Bors']],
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
        logged: [`Skipped row 4: ${label}`, ['Kay', 'Bors']],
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
        logged: [`Skipped row 3: ${label} 50 150 15`, ['Kay']],
      });
    });

    it('shows a total that fights only once the error below it is gone', async () => {
      const rows = tableOf('§|Kay,30,80,10|Bors,20,70,10|Gesamt,50,150,20|* verletzt');
      const lastLine = async (skip) => (await outcomeOf(rows, { skip })).logged.at(-1);
      await expect(lastLine([])).rejects.toMatchObject({ path: 'knights[4].power' });
      expect(await lastLine(['* verletzt'])).toEqual(['Kay', 'Bors', 'Gesamt']);
      expect(await lastLine(['* verletzt', 'Gesamt'])).toEqual(['Kay', 'Bors']);
    });

    it.each([
      [
        'finds a label after a team’s name',
        'Team,§|Red,Kay,30,80,10|Red,Red Total,30,80,10',
        ['Red Total'],
        ['Skipped row 3: Red Red Total 30 80 10', ['Kay']],
      ],
      [
        'leaves Maximus for Max',
        '§|Kay,30,80,10|Maximus,20,70,20|Max,30,80,20',
        ['Max'],
        ['Skipped row 4: Max 30 80 20', ['Kay', 'Maximus']],
      ],
      ['minds letter case', '§|Max,30,80,10', ['MAX'], [['Max']]],
      ['takes no blank for a label', '§,Notes|Kay,30,80,10,', [''], [['Kay']]],
      [
        'skips a whole team for its name',
        'Team,§|Red,Kay,30,80,10|Red,,30,80,10|Blue,Tor,25,80,5',
        ['Red'],
        ['Skipped row 2: Red Kay 30 80 10', 'Skipped row 3: Red 30 80 10', ['Tor']],
      ],
      [
        'takes several, and still uses the pattern',
        `§|${TWO}|Razem Czerwoni,50,150,30|Results,1,1,1|* injured`,
        ['Razem Czerwoni', '* injured'],
        [
          'Skipped row 4: Razem Czerwoni 50 150 30',
          'Skipped row 5: Results 1 1 1',
          'Skipped row 6: * injured',
          ['Kay', 'Bors'],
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
          ['Kay', 'Tor'],
        ]);
      });

      it('keeps him once the footnote is deleted and not listed', async () => {
        expect((await outcomeOf(tableOf(knights))).logged).toEqual([['Kay', 'Tor', 'Bors']]);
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
      logged: ['Skipped row 5: Red Total 50 150 30', ['Kay', 'Bors']],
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
});

describe('the figures that the recipe shows', () => {
  const figures = (name, hp, power, protection) => ({ name, hp, power, protection });

  it('include the kit, which the roster still holds apart', async () => {
    const rows = tableOf(
      'Team,§,Armour 1,Armour 2,Potion HP,Potion Power|Red,Kay,30,80,60,15,10,5,2',
    );
    const { roster, shown } = await run(rows);
    expect(shown).toStrictEqual([figures('Kay', 85, 92, 25)]);
    expect(roster).toStrictEqual(parseRoster(rows));
  });

  it.each([
    ['a formula that arrives as 0', 'formula', undefined, { name: 'Kay', hp: 0 }],
    ['#N/A', 'gaps', undefined, { name: 'Kay', protection: 0 }],
    ['25%', 'hidden', 'Knights', { name: 'Bors', protection: 0.25 }],
  ])('give away %s', async (_, file, sheet, knight) => {
    const { shown } = await run(await workbook(file, sheet));
    expect(shown).toContainEqual(expect.objectContaining(knight));
  });

  // Each sheet has a cell under Armour that is merged down, and leaves Kay without his 25.
  describe.each([
    [
      'Header',
      'the header is one row',
      '§,Armour,Potion HP|Kay,30,80,10,25,5|Bors,30,130,10,0,5',
      85,
    ],
    [
      'Team',
      'each cell is filled',
      '§,Armour|Tor,20,50,10,25|Kay,30,80,10,25|Bors,30,130,10,0',
      80,
    ],
  ])('with a merge in the sheet %s', (sheet, remedy, mended, hp) => {
    async function kayAndChampion(rows) {
      const { roster, shown } = await run(rows);
      const [champion] = championship(roster, { maxRounds: 1000, minDamage: 0 });
      return [shown.find(({ name }) => name === 'Kay'), champion.name];
    }

    it('give away the armour whose loss makes Bors champion', async () => {
      const rows = await workbook('merged', sheet);
      expect(await kayAndChampion(rows)).toEqual([figures('Kay', hp, 40, 0), 'Bors']);
    });

    it(`are right once ${remedy}`, async () => {
      expect(await kayAndChampion(tableOf(mended))).toEqual([figures('Kay', hp, 40, 25), 'Kay']);
    });
  });
});

it('the recipe reads and shows heroes, after the changes that the page gives', async () => {
  const [line] = /(?<=`)console\.table[^`]+/.exec(readFileSync(`${ROOT}docs/sheets.md`, 'utf8'));
  const edit = (code) =>
    code
      .split(/(?<=^})/m)[0]
      .replaceAll('parseRoster', 'parseHeroes')
      .replace(/(.*\n){2}(?= *return roster)/, `${line};\n`);
  const rows = tableOf('Name,Health,Category|Ash,300,★|Bo,100,★|Club total,400,-');
  const heroes = [hero('Ash', 300, '★'), hero('Bo', 100, '★')];
  expect(parseHeroes(rows)).toHaveLength(3);
  expect(await run(rows, { edit })).toEqual({
    roster: heroes,
    logged: ['Skipped row 4: Club total 400 -'],
    shown: heroes,
  });
});
