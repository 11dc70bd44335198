import { describe, expect, it } from 'vitest';
import { mobiliseThePunters, renderRiver, startPunts } from '../../src/index.js';

// People store seeds: never change a row. They come from a separate implementation, in Python.
describe('a seed gives the same river in every release', () => {
  it.each([
    [0, '~P~PPPP~~~~PPPPPPP~~P~~~P~PPP~~~'],
    [1, 'P~PPPP~P~P~~~PP~P~P~P~PPPP~~~P~P'],
    [-1, '~P~PP~PPP~P~P~P~P~PP~~P~PPPP~~PP'],
    [0.5, '~PPP~P~~PPPPP~~~~P~P~~~~PP~P~PP~'],
    [42, '~~~~~~PP~PP~~PP~PP~PP~P~~PP~PPPP'],
    [1e21, '~P~P~~P~P~~~~P~P~~P~~~P~~P~~~PP~'],
    ['abc', 'PP~PP~PPP~~P~~~P~PP~~P~~PP~PPP~P'],
    ['', 'P~P~P~P~PP~~~~~PPPP~PPP~~~~PPP~~'],
    ['2026-12-25', 'P~~PPPP~~PPPP~PPPP~~PPPP~~~~~~PP'],
    ['Камелот', 'P~P~~PP~~P~~~PP~~PPPPP~PP~PPPPP~'],
    ['🍅', 'PPPPP~P~~~~~~PPP~~PP~~~PP~PPPP~~'],
  ])('%j', (seed, picture) => {
    expect(renderRiver(mobiliseThePunters(32, { seed }))).toBe(picture);
    expect(renderRiver(startPunts({ seed: String(seed) }).river)).toBe(picture);
  });

  it('to the end of the longest river', () => {
    const picture = renderRiver(mobiliseThePunters(1_000_000, { seed: 'long' }));
    expect(picture.slice(-32)).toBe('P~PPP~~~PP~~P~~~P~~P~P~PPPPPPPP~');
  });
});

describe('seeds 1 to 1,000', () => {
  const rivers = () => Array.from({ length: 1000 }, (_, i) => startPunts({ seed: i + 1 }).river);

  /** For each cell, 1,000 fair flips give 500 ± 16; this allows four times that. */
  function expectFairFlips(rows) {
    const totals = rows.reduce((sums, row) => sums.map((sum, cell) => sum + row[cell]));
    expect(Math.min(...totals)).toBeGreaterThan(436);
    expect(Math.max(...totals)).toBeLessThan(564);
  }

  it('put a punter in every cell about half of the time', () => {
    expectFairFlips(rivers());
  });

  it('agree with their neighbour on every cell about half of the time', () => {
    expectFairFlips(
      rivers().map((river, i, all) => river.map((cell, c) => Number(cell === all.at(i - 1)[c]))),
    );
  });

  it('all give different rivers', () => {
    expect(new Set(rivers().map(renderRiver)).size).toBe(1000);
  });
});
