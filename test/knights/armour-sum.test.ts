// A plain `Armour` may be the sum of columns that are not read. The advice must not count it twice.
import { describe, expect, it } from 'vitest';
import { parseRoster, prepareKnight } from '../../src/index.js';
import { errorFrom, listIn } from '../errors.js';
import { SHAPES } from '../tables.js';

/** The name that each issue offers first for a piece. */
const piecesIn = ({ issues }) => issues.map(({ problem }) => /"(Armour \d)"/.exec(problem)[1]);

describe.each(SHAPES)('in %s', (_, toRows) => {
  const kay = (columns, cells) => toRows(`§,${columns}|Kay,30,80,10,${cells}`);
  const protectionIn = (rows, options) => prepareKnight(parseRoster(rows, options).Kay).protection;

  describe('Helmet and Shield, beside a plain Armour,', () => {
    const rows = toRows('§,Helmet,Shield,Armour|Kay,30,80,40,10,15,25');
    const error = errorFrom(parseRoster, rows);
    const [Helmet, Shield] = piecesIn(error);

    it('are offered Armour 1 and 2, and told to number Armour too', () => {
      expect([Helmet, Shield]).toEqual(['Armour 1', 'Armour 2']);
      expect(error.issues[0].problem).toBe(
        'would be ignored; if it counts, rename it in the option columns, to a name such as "Potion HP" or "Armour 1" (and the next piece to "Armour 2", and number "Armour" too); it does not count if "Armour" includes it; numbers are also under "Shield"; if none counts, pass extraKeys: ["Helmet", "Shield"]',
      );
    });

    it('are asked about the sum, if only they are renamed', () => {
      const { code, message } = errorFrom(parseRoster, rows, { columns: { Helmet, Shield } });
      expect(code).toBe('duplicate');
      expect(message).toContain('delete the first if it is their sum');
    });

    it('count once, if Armour includes them and they are listed', () => {
      expect(protectionIn(rows, { extraKeys: listIn(error.message) })).toBe(25);
    });

    it('are added to it, if it is a third piece and is numbered', () => {
      expect(protectionIn(rows, { columns: { Helmet, Shield, Armour: 'Armour 3' } })).toBe(50);
    });
  });

  it.each([
    ['another spelling', 'Armor', '25', 'Armor', ['Armour 1', 'Armour 2']],
    ['its field', 'Armour Protection', '25', 'Armour Protection', ['Armour 1', 'Armour 2']],
    ['a blank in this row', 'Armour', '', 'Armour', ['Armour 1', 'Armour 2']],
    ['a second piece', 'Armour,Armour 2', '25,5', 'Armour', ['Armour 1', 'Armour 3']],
    ['a first piece', 'Armour,Armour 1', '25,', 'Armour', ['Armour 2', 'Armour 3']],
  ])('plain armour with %s is told to take a number', (_, columns, cells, sum, pieces) => {
    const error = errorFrom(parseRoster, kay(`Helmet,Shield,${columns}`, `10,15,${cells}`));
    expect(piecesIn(error)).toEqual(pieces);
    for (const { problem } of error.issues) {
      expect(problem).toContain(`number "${sum}" too); it does not count if "${sum}" includes it;`);
    }
  });

  it.each([
    ['Armour Name,Armour', 'Armour'],
    ['Armour Part,Armour Protection', 'Armour Protection'],
    ['Armour,Armour Protection', 'Armour Protection'],
  ])('%s stay one piece, and Helmet is offered the second', (columns, sum) => {
    const rows = kay(`Helmet,${columns}`, '10,Mail,25');
    const error = errorFrom(parseRoster, rows);
    expect(error.message).toContain(
      `"Armour 2" (and the next piece to "Armour 3"); it does not count if "${sum}" includes it;`,
    );
    expect(protectionIn(rows, { columns: { Helmet: 'Armour 2' } })).toBe(35);
    expect(protectionIn(rows, { extraKeys: listIn(error.message) })).toBe(25);
  });

  it.each([
    ['numbered armour', 'Armour 1', '25'],
    ['a name for armour, and no number', 'Armour Name', ''],
  ])('no sum is spoken of beside %s', (_, columns, cells) => {
    const { message } = errorFrom(parseRoster, kay(`Helmet,${columns}`, `10,${cells}`));
    expect(message).toContain('"Armour 2" (and the next piece to "Armour 3"); if none counts');
  });

  it('Armour, Armour 2 and Armour 3 are three pieces', () => {
    const { Kay } = parseRoster(kay('Armour,Armour 2,Armour 3', '25,10,15'));
    expect(Kay.armour).toEqual([25, 10, 15].map((protection) => ({ protection })));
  });
});
