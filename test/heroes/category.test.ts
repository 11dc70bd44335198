import { describe, expect, it } from 'vitest';
import { fight, parseHeroes, parseVillain, resolveFight } from '../../src/index.js';
import { errorFrom, issuesFrom } from '../errors.js';
import { SHAPES } from '../tables.js';
import { hero } from './cast.js';

const H = 'Name,Health,Category';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const WALES = '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';

describe.each(SHAPES)('in %s', (_, toRows, first) => {
  it.each([
    ['Small', 'small'],
    ['\u00c9lite', '\u00e9lite'],
    ['S', 'Ｓ'],
    ['Ｓ＋', 's+'],
    ['ガード', 'ｶﾞｰﾄﾞ'],
    ['S', 'S\u200d'],
    ['Class S', 'Class \u200c S'],
    ['S', 'S\u{e0067}'],
    ['❤', '❤\ufe0f'],
  ])('%s and then %s is invalid, and the message shows both', (earlier, later) => {
    const rows = toRows(`${H}|Imp,10,${earlier}|Gob,40,${later}|Elf,5,${earlier}`);
    expect(issuesFrom(parseHeroes, rows)).toEqual([`heroes[${first + 1}].category invalid`]);
    expect(errorFrom(parseHeroes, rows).message).toContain(
      `is "${later}", but an earlier hero's is "${earlier}"`,
    );
  });

  it('a control character is invisible too', () => {
    const error = errorFrom(parseHeroes, toRows(`${H}|Imp,10,S|Gob,40,S\u0000`));
    expect(error.message).toContain('only in letter case, width or an invisible character');
  });

  it.each([
    ['signs', ['S', 'S+', 'S-']],
    ['a raised digit', ['S2', 'S²']],
    ['accents', ['Elite', 'Élite']],
    ['flags', ['🏴', SCOTLAND, WALES]],
    ['an emoji and its parts', ['👩\u200d🚀', '👩🚀', '👩']],
  ])('%s keep categories apart', (_, categories) => {
    const rows = toRows(`${H}|${categories.map((one) => `Imp,10,${one}`).join('|')}`);
    expect(parseHeroes(rows).map(({ category }) => category)).toEqual(categories);
  });

  it.each(['Class\u00a0S', 'Class  S', 'Class\nS', 'Class \r\nS', 'Cla\u00adss S'])(
    '%j meets Class S, whether the hero or the villain has it',
    (odd) => {
      const fightOf = (ofHero, category) =>
        fight(
          parseHeroes(toRows(`${H}|Bo,900,${ofHero}`)),
          parseVillain({ name: 'Boros', health: 500, category }),
        );
      const won = 'Bo defeated the villain and now has a score of 1';
      expect([fightOf(odd, 'Class S'), fightOf('Class S', odd)]).toEqual([won, won]);
    },
  );

  it('two that are too long are not compared', () => {
    const rows = toRows(`${H}|Imp,10,${'S'.repeat(1001)}|Gob,40,${'Ｓ'.repeat(1001)}`);
    expect(issuesFrom(parseHeroes, rows)).toEqual(
      [first, first + 1].map((row) => `heroes[${row}].category too-large`),
    );
  });

  it('the category of a skipped row does not count', () => {
    expect(parseHeroes(toRows(`${H}|Imp,10,S|Total,10,s`))).toEqual([hero('Imp', 10)]);
  });
});

describe.each([
  ['parseHeroes', (fighter) => parseHeroes([fighter])[0]],
  ['parseVillain', parseVillain],
])('%s', (_, parse) => {
  it.each([
    ['an accent stored apart', 'E\u0301lite', '\u00c9lite'],
    ['a zero-width space', 'S\u200b', 'S'],
    ['marks and spaces in turn', '\u200e \u202aS\u202c\u2060 \u200f', 'S'],
    ['inner spaces', ' S class ', 'S class'],
    ['an emoji with a selector', '❤\ufe0f', '❤\ufe0f'],
    ['an emoji with a joiner', '🧙\u200d♀\ufe0f\u200b', '🧙\u200d♀\ufe0f'],
    ['a flag that ends in tags', SCOTLAND, SCOTLAND],
    ['spaces up to 10,000 characters', `S${' '.repeat(9994)}class`, 'S class'],
    ['marks up to 10,000 characters', `${'\u200b'.repeat(9999)}S`, 'S'],
    ['more spaces than that around it', `${' '.repeat(20_000)}S${' '.repeat(20_000)}`, 'S'],
  ])('reads a category with %s', (_, written, category) => {
    expect(parse(hero('Imp', 1, written)).category).toBe(category);
  });

  it.each([
    ['nothing to see', '\u200b', 'missing'],
    ['too many words', 'a\u00a0'.repeat(4.5e6), 'too-large'],
    ['too many spaces to tidy', `S${' '.repeat(9995)}class`, 'too-large'],
    ['too many marks', 'a\u0301\u0316'.repeat(1e6), 'too-large'],
  ])('refuses a category of %s', (_, written, code) => {
    expect(errorFrom(parse, hero('Imp', 1, written)).code).toBe(code);
  });
});

it.each([
  ['letter case', 'small', 'Small'],
  ['an accent stored apart', 'E\u0301lite', '\u00c9lite'],
])('a fight itself tells categories apart by %s', (_, ofHero, category) => {
  const { bouts } = resolveFight([hero('Gob', 40, ofHero)], { name: 'Boros', health: 1, category });
  expect(bouts).toEqual([]);
});
