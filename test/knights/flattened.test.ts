// The standard roster, as JSON-to-CSV exporters write it.
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { battle, KNIGHTS, parseRoster } from '../../src/index.js';

/** `[['weapon.name', 'Sword'], …]`. A null potion and an empty list of armour are leaves. */
const leavesOf = (value, path = []) =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [[path.join('.'), value]];

const knights = Object.entries(KNIGHTS).map(([key, knight]) => ({ key, ...knight }));
const flat = knights.map((knight) => Object.fromEntries(leavesOf(knight)));
const header = [...new Set(flat.flatMap(Object.keys))];
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value ?? null));
const asCsv = (rows) =>
  Papa.unparse([header, ...rows.map((row) => header.map((key) => asText(row[key])))]);

const STANDARD = { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 };

it.each([
  ['objects', flat],
  ['a table', [header, ...flat.map((row) => header.map((key) => row[key]))]],
])('gives the standard battle as %s of values', (_, rows) => {
  expect(battle(parseRoster(rows))).toEqual(STANDARD);
});

describe.each([
  ['blanks', Papa.unparse(flat, { columns: header })],
  ['null and []', asCsv(flat)],
  ['whole kit as JSON', asCsv(flat.map((row, index) => ({ ...row, ...knights[index] })))],
])('as CSV with %s', (_, csv) => {
  it.each([
    ['objects', true],
    ['a table', false],
  ])('gives the standard battle as %s', (_, asObjects) => {
    expect(battle(parseRoster(Papa.parse(csv, { header: asObjects }).data))).toEqual(STANDARD);
  });
});
