// What a reader finds in docs/api.md, and what an editor shows from the built declarations.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { PUBLIC_NAMES } from '../public-names.js';
import { ROOT } from './compile.js';

describe('the reference', () => {
  const reference = readFileSync(`${ROOT}docs/api.md`, 'utf8');
  const contents = reference.split(/^## /m)[1];
  const namesIn = (text) =>
    [...text.matchAll(/^\| \[(\w+)\]\S+ \| .+\. \|$/gm)].map((row) => row[1]);
  const groups = contents.split(/^\*\*/m).slice(1);

  it('says at its top where the exports are imported from', () => {
    expect(reference.split(/^## /m)[0]).toContain("from 'pocket-battles'");
  });

  it('opens with a line on every function and constant', () => {
    expect(namesIn(contents).sort()).toEqual(PUBLIC_NAMES);
  });

  it.each([
    ['heroes', 0, ['fight'], ['parseHeroes', 'parseVillain']],
    ['knights', 1, ['battle', 'KNIGHTS'], ['parseRoster']],
    [
      'punts',
      2,
      ['mobiliseThePunters', 'moveDownRiver', 'throwTomato', 'endGame', 'playPunts'],
      ['parseCoordinate', 'parsePuntsGame'],
    ],
  ])('links to %s.md, with the exercise first and the parsers last', (game, index, first, last) => {
    const names = namesIn(groups[index]);
    expect(groups[index]).toContain(`(${game}.md)`);
    expect(names.slice(0, first.length)).toEqual(first);
    expect(names.slice(-last.length)).toEqual(last);
  });

  it.each([
    ['mobilise_the_punters', 'mobiliseThePunters'],
    ['move_down_river', 'moveDownRiver'],
    ['throw', 'throwTomato'],
    ['end_game', 'endGame'],
  ])('has the Python name %s in the entry of %s', (python, name) => {
    const entry = reference.split(/^### /m).find((text) => text.startsWith(`${name}(`));
    expect(entry).toContain(`\`${python}\``);
  });

  it.each([
    ['`string & object`', /& `?object/],
    ['type parameters without descriptions', /^\| Type Parameter \|$/m],
    ['overrides', /^#+ Overrides/m],
  ])('prints no %s', (_, pattern) => {
    expect(reference).not.toMatch(pattern);
  });
});

describe('the hover text', () => {
  const file = `${ROOT}dist/index.d.ts`;
  const declarations = readFileSync(file, 'utf8');

  function hoverOf(name) {
    const { index, 1: kind } = new RegExp(`\\*/\\s+declare (\\w+) ${name}\\b`).exec(declarations);
    return { kind, comment: declarations.slice(declarations.lastIndexOf('/**', index), index) };
  }

  it.each(PUBLIC_NAMES)('of %s has an example, and says what a function throws', (name) => {
    const { kind, comment } = hoverOf(name);
    expect(comment).toMatch(new RegExp(`@example[^]*\\b${name}\\b`));
    expect(comment.includes('@throws')).toBe(kind === 'function');
  });

  it('of a result’s hero is one description, for both members of the union', () => {
    const program = ts.createProgram([file], { strict: true, types: [] });
    const checker = program.getTypeChecker();
    const library = checker.getSymbolAtLocation(program.getSourceFile(file));
    const result = checker.getAliasedSymbol(library.exports.get('FightResult'));
    const [ofHero, ofVillain] = checker
      .getDeclaredTypeOfSymbol(result)
      .types.map((member) => member.getProperty('hero').getDocumentationComment(checker))
      .map(ts.displayPartsToString);
    expect(ofHero).not.toBe('');
    expect(ofVillain).toBe(ofHero);
  });
});
