// A label with a word for a total or an average, in any of the listed languages, asks.
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { WORDS_BY_LANGUAGE } from '../../src/input/parse/roles/summary-words.js';
import { skipAsAdvised } from '../advised.js';
import { adviceIn, errorFrom, issuesFrom } from '../errors.js';
import { ALL_SHAPES, parserOf, tableOf } from '../tables.js';

const TWO = '§|Kay,30,80,10|Bors,20,70,5';

describe.each(ALL_SHAPES)('in %s', (_, toRows, first) => {
  const namesIn = (text, options) =>
    Object.values(parserOf(text)(toRows(text), options)).map(({ name }) => name);

  it('no total of a German pivot table fights', () => {
    const teams = 'Red,50,150,15|Kay,30,80,10|Bors,20,70,5|Blue,10,60,5|Tor,10,60,5';
    expect(skipAsAdvised(toRows(`§|${teams}|Gesamtergebnis,60,210,20`))).toEqual({
      skipped: ['Red', 'Blue', 'Gesamtergebnis'],
      knights: ['Kay', 'Bors', 'Tor'],
    });
  });

  it.each([
    ['a total under a filter', '§|Kay,30,80,10|Tor,25,60,7|Bors,20,70,5', 'Ergebnis,50,150,15'],
    ['a rounded mean', TWO, 'Schnitt,25,75,8'],
    ['a count for a category', 'Name,Health,Category|Ash,300,S|Bo,200,A', 'Ergebnis,500,2'],
    ['the exact sums, and a word that is also a name', TWO, 'Suma,50,150,15'],
    ['the figures of one knight', '§|Kay,30,80,10', 'Summe,30,80,10'],
  ])('a row with %s asks, and either advice settles it', (_, above, row) => {
    const text = `${above}|${row}`;
    const error = errorFrom(parserOf(text), toRows(text));
    const path = expect.stringContaining(`[${first + namesIn(above).length}]`);
    expect(error.issues).toMatchObject([{ path, code: 'invalid' }]);
    expect(namesIn(text, { rows: adviceIn(error, 'skip') })).toEqual(namesIn(above));
    const all = [...namesIn(above), row.split(',')[0]];
    expect(namesIn(text, { rows: adviceIn(error, 'keep') })).toEqual(all);
    expect(namesIn(text, { rows: 'keep' })).toEqual(all);
  });

  it('the label is the first words, where the name is a count', () => {
    const rows = toRows('Team,§|Red,Kay,30,80,10|Red,Bors,20,70,5|Summe,2,9,9,9');
    expect(skipAsAdvised(rows)).toEqual({ skipped: ['Summe'], knights: ['Kay', 'Bors'] });
  });

  it.each([
    ['a category', 'Category,Name,Health|Alta,Ana,100|Media,Bea,100'],
    ['a team, beside the mean', 'Team,Name,Health,Category|Red,Ana,100,S|Summe,Bea,100,S'],
    ['a note', 'Name,Health,Category,Notes|Ana,100,S,|Bea,100,S,Summe'],
  ])('a word in %s is no label', (_, text) => {
    expect(namesIn(text)).toEqual(['Ana', 'Bea']);
  });
});

it('a sheet’s only row fights, whatever its word', () => {
  expect(Object.keys(parseRoster(tableOf('§|Summe,9,9,9')))).toEqual(['Summe']);
});

/** Whether a hero with that name, whose health sums up nothing, is asked about. */
function asksAbout(name) {
  const table = tableOf(`Name,Health,Category|Ash,300,S|${name},7,S`);
  try {
    expect(parseHeroes(table)).toHaveLength(2);
    return false;
  } catch (error) {
    expect(error.message).toMatch(/^heroes\[2\] may sum up other rows/);
    return true;
  }
}

it.each([
  ['capitals', 'SUMME', true],
  ['Greek capitals', 'ΣΥΝΟΛΟ', true],
  ['a plural', 'Résultats', true],
  ['an accent stored apart', 'Pru\u030ame\u030cr', true],
  ['a no-break space between its words', 'I\u00a0alt', true],
  ['a team before it', '赤 集計', true],
  ['an emoji before it', '➡️Summe', true],
  ['marks around a whole label', '➡️ Ø:', true],
  ['a name after it', 'Soma Cruz', false],
  ['a name before it', 'Bjørn Ø.', false],
  ['more letters after it', 'Sumatra', false],
  ['more letters before it', 'Montezuma Kasuma', false],
  ['a vowel sign after it', 'মোটা', false],
])('a word with %s, %s, asks: %s', (_, name, asks) => {
  expect(asksAbout(name)).toBe(asks);
});

describe.each(Object.entries(WORDS_BY_LANGUAGE))('%s', (_, { anywhere = [], alone = [] }) => {
  const words = [...anywhere, ...alone];

  it('has no word with a sign that a pattern would take for its own, such as a dot', () => {
    for (const word of words) expect(word).toMatch(/^\p{L}[\p{L}\p{M} "״-]*$/u);
  });

  it('has each word ask, and none skip a row that adds up', () => {
    expect(words.filter(asksAbout)).toEqual(words);
    for (const word of words) {
      const table = tableOf(`${TWO}|${word},50,150,15`);
      expect(issuesFrom(parseRoster, table)).toEqual(['knights[3] invalid']);
    }
  });

  it('has only the words for anywhere ask beside a name', () => {
    expect(words.filter((word) => asksAbout(`Red ${word}`))).toEqual(anywhere);
    expect(words.filter((word) => asksAbout(`${word} Red`))).toEqual(anywhere);
  });
});
