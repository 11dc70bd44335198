import { parseHeroes, parseRoster } from '../src/index.js';
import { frozen } from './frozen.js';

/** A frozen table from text in which `|` separates rows, and `§` is a knight's required columns. */
export const tableOf = (text) =>
  frozen(
    text
      .replace('§', 'Name,Power,HP,Weapon Power')
      .split('|')
      .map((row) => row.split(',')),
  );

/** The same table as exceljs gives it: numbers are numbers, and a blank cell or column 0 is a hole. */
export const workbookOf = (text) => frozen(tableOf(text).map(withHoles));

export function withHoles(cells) {
  const row = [];
  for (const [index, cell] of cells.entries()) {
    if (cell !== '') row[index + 1] = String(Number(cell)) === cell ? Number(cell) : cell;
  }
  return row;
}

/** The same rows, as a list of objects. */
export function objectsOf(text) {
  const [keys, ...rows] = tableOf(text);
  return frozen(rows.map((row) => Object.fromEntries(keys.map((key, index) => [key, row[index]]))));
}

/** The parser for the text of a sheet. */
export const parserOf = (text) => (text.includes('Category') ? parseHeroes : parseRoster);

/** Both ways to pass rows, each with the index of its first fighter. */
export const SHAPES = [
  ['a table', tableOf, 1],
  ['objects', objectsOf, 0],
];

/** Those, and a workbook's table. */
export const ALL_SHAPES = [...SHAPES, ['a table with holes', workbookOf, 1]];
