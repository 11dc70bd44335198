import { at, issue, type Issues } from '../../input/check/issues.js';
import { duplicateIssues, givenTwice, groupBy, type Entry } from '../../input/parse/entries.js';
import { fieldIn } from '../../input/parse/object.js';
import { isBlank, type Reading } from '../../input/parse/reading.js';
import type { Fields } from '../../input/values.js';
import { columnsAmong, pathOf, type Column, type Kit } from './columns.js';
import { KNIGHT } from './schemas.js';

interface Cell extends Column {
  readonly value: unknown;
}

/** The stats that each kit does not have. */
const MISPLACED: Readonly<Record<Kit, readonly string[]>> = {
  weapon: ['hp', 'protection'],
  armour: ['hp', 'power'],
  potion: [],
};

/** How filled cells become kit. A required field starts blank, so a label alone is an issue. */
const NEST: Readonly<Record<Kit, (cells: readonly Cell[]) => unknown>> = {
  weapon: (cells) => ({ power: '', ...fieldsOf(cells) }),
  armour: (cells) => {
    const pieces: Fields[] = [];
    for (const { piece, field, value } of cells) {
      pieces[piece] = { ...pieces[piece], [field]: value };
    }
    // Blank pieces keep their places, for the index of an issue.
    return Array.from(pieces, (piece?: Fields) => ({ protection: '', ...piece }));
  },
  potion: (cells) => {
    const { name, ...effect } = fieldsOf(cells);
    return { name, effect: Object.keys(effect).length > 0 ? effect : '' };
  },
};

/** Turns a row whose kit is in columns into a knight whose kit is nested, and not yet read. */
export function nestKit(entries: readonly Entry[]): Reading {
  const columns = columnsAmong(entries.filter((entry) => !isNested(entry)).map(([key]) => key));
  const knight = new Map(entries.filter(([key]) => !columns.has(key)));
  const cells = entries.flatMap(([key, value]) => {
    const column = columns.get(key);
    return column ? [{ ...column, value }] : [];
  });

  const issues = [...groupBy(cells, ({ kit }) => kit)].flatMap(([kit, all]) => {
    const filled = all.filter(({ value }) => isFilled(value));
    const nestedAs = [...knight.keys()].find((key) => fieldIn(KNIGHT, key) === kit);
    if (nestedAs) return filled[0] ? at(kit, givenTwice(nestedAs, filled[0].key)) : [];

    const usable = filled.filter((cell) => !isMisplaced(cell));
    knight.set(kit, usable.length > 0 ? NEST[kit](usable) : '');
    const keys = usable.map(({ key }) => key);
    return [
      ...filled.filter(isMisplaced).flatMap(misplacedIssues),
      ...duplicateIssues(keys, (key) => pathOf(columns.get(key))),
    ];
  });
  return { value: Object.fromEntries(knight), issues };
}

function isNested([key, value]: Entry): boolean {
  return typeof value === 'object' && value !== null && fieldIn(KNIGHT, key) !== undefined;
}

function isFilled(value: unknown): boolean {
  return !isBlank(value) && !(typeof value === 'string' && /^(-|none)$/i.test(value.trim()));
}

function isMisplaced({ kit, field }: Cell): boolean {
  return MISPLACED[kit].includes(field);
}

function misplacedIssues(cell: Cell): Issues {
  const problem = `would be ignored; ${cell.field} does not count on ${cell.kit}`;
  return at(pathOf(cell), issue('unknown-key', problem));
}

function fieldsOf(cells: readonly Cell[]): Fields {
  return Object.fromEntries(cells.map(({ field, value }) => [field, value]));
}
