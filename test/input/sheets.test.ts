// Small made-up files, as people save them, through the two common CSV readers.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseHeroes, parseRoster } from '../../src/index.js';
import { issuesFrom } from '../errors.js';

const FOLDER = new URL('sheets/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const EXPECTED = JSON.parse(read('expected.json'));

describe.each([
  ['Papa Parse', (text, delimiter) => Papa.parse(text, { delimiter }).data],
  ['csv-parse', (text, delimiter) => parse(text, { delimiter, relax_column_count: true })],
])('through %s', (_, toRows) => {
  it.each(readdirSync(FOLDER).filter((name) => name.endsWith('.csv')))('%s', (name) => {
    const { options, gives, issues } = EXPECTED[name];
    const text = read(name);
    const rows = toRows(text, text.includes('sep=;') ? ';' : ',');
    const parser = name.startsWith('heroes') ? parseHeroes : parseRoster;
    if (gives) expect(parser(rows, options)).toStrictEqual(gives);
    else expect(issuesFrom(parser, rows, options)).toEqual(issues.map((pair) => pair.join(' ')));
  });
});

describe('rows that a reader has made into objects', () => {
  const objects = (text) => Papa.parse(text, { header: true }).data;

  it.each([
    ['Papa Parse', objects],
    ['csv-parse', (text) => parse(text, { columns: true })],
  ])('give knights through %s', (_, toRows) => {
    expect(parseRoster(toRows(read('knights.csv')))).toStrictEqual(EXPECTED['knights.csv'].gives);
  });

  it.each([
    ['a hero', parseHeroes, read('heroes-spilt.csv'), 'heroes[1] invalid'],
    ['a knight', parseRoster, 'name,power,weapon power,hp\nKay,1,2,3,750', 'knights[0] invalid'],
  ])('are refused if %s has spilt past the header', (_, parser, text, issue) => {
    expect(issuesFrom(parser, objects(text))).toEqual([issue]);
  });

  it('may have blank cells past the header', () => {
    expect(parseHeroes(objects('name,category,health\n,,,,\nKing,S,3,'))).toEqual([
      { name: 'King', category: 'S', health: 3, score: 0, __parsed_extra: [''] },
    ]);
  });
});
