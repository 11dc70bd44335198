// The recipes for a duel, a form and a chat, run as printed on input that is easy to get wrong.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startPunts } from '../../src/index.js';
import { errorFrom } from '../errors.js';
import { kay, knight } from '../knights/cast.js';
import { recipe } from './examples.js';

describe('the recipe for a duel turn by turn', async () => {
  const duelWithTonic = await recipe('duelWithTonic');

  it.each([
    ['a round hurts neither', knight('A', 10, 5, 9), knight('B', 10, 5, 9), [1, 10, 10]],
    ['the drinker falls, before the tonic', knight('A', 5, 1), knight('B', 10, 5), [1, 0, 9]],
    [
      'the foe falls to the tonic’s lasting power',
      knight('A', 10, 1),
      knight('B', 34, 1),
      [4, 26, 0],
    ],
    ['the rounds run out', knight('A', 2000, 0), knight('B', 1, 1, 99), [1000, 1020, 1]],
  ])('ends when %s', (_, drinker, foe, expected) => {
    const rounds = duelWithTonic(drinker, foe);
    const { first, second } = rounds.at(-1);
    expect([rounds.length, first.hp, second.hp]).toEqual(expected);
  });
});

describe('the form recipe', async () => {
  const readForm = await recipe('readForm');
  function formOf(values) {
    const form = new FormData();
    ['name', 'power', 'hp', 'weapon.power'].forEach((input, i) => form.set(input, values[i]));
    return form;
  }

  it.each([
    ['a blank form', ['', '', '', ''], { problems: [{ text: 'Please fill in the form' }] }],
    ['a filled form', ['Kay', '1', '10', '2'], { knight: kay }],
    ['a knight called Total', ['Total', '1', '10', '2'], { knight: { ...kay, name: 'Total' } }],
  ])('answers %s', (_, values, answer) => {
    expect(readForm(formOf(values))).toEqual(answer);
  });

  it('reads the 12.125 of a number input once the decimal mark is passed', async () => {
    const form = formOf(['Kay', '1', '12.125', '2']);
    const edit = (code) => code.replace("rows: 'keep'", "$&, decimal: '.'");
    const withMark = await recipe('readForm', { edit });
    expect(readForm(form).problems).toEqual([
      { input: 'hp', text: expect.stringContaining('is ambiguous') },
    ]);
    expect(withMark(form)).toEqual({ knight: { ...kay, hp: 12.125 } });
  });
});

describe('the chat recipe', async () => {
  const withSecret = (PUNTS_SECRET) => ({ globals: { process: { env: { PUNTS_SECRET } } } });
  const handle = await recipe('handle', withSecret('secret 31'));
  const today = new Date('2026-12-25T09:00Z');
  const tomorrow = new Date('2026-12-26T09:00Z');
  const started = handle('play', null, today).save;
  // Always throwing at the last cell finishes any standard game.
  const finished = Array(32)
    .fill('31')
    .reduce((save, message) => handle(message, save, today).save, started);

  it.each(['play', '0', undefined])('answers %j after the end, and keeps the save', (message) => {
    expect(JSON.parse(finished).points).toBe(19);
    expect(handle(message, finished, today)).toEqual({
      reply: "Today's game is over.",
      save: finished,
    });
  });

  it.each([
    ['a finished game', finished],
    ['an unfinished game', started],
  ])('starts the next day’s river after %s', (_, save) => {
    expect(handle('0', save, tomorrow)).toEqual(handle('play', undefined, tomorrow));
  });

  it.each([
    ['Asia/Tokyo', '2026-12-25T23:59Z'],
    ['America/Los_Angeles', '2026-12-25T00:00Z'],
  ])('goes by the day in UTC on a server in %s, at %s', (zone, time) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(JSON.parse(handle('play', null, new Date(time)).save).day).toBe('2026-12-25');
  });

  it('seeds with the HMAC of the day', () => {
    const seed = '075ecf206ca1aaae3176773c061d2289621322e82d262c5c5302820ad71f8668';
    expect(JSON.parse(started)).toEqual({ ...startPunts({ seed }), day: '2026-12-25' });
  });

  it.each([
    ['the same secret', 'secret 31', 1],
    ['no secret', undefined, 2],
    ['an empty secret', '', 2],
  ])('two bots with %s, %j, play %i rivers', async (_, secret, count) => {
    const bots = await Promise.all([1, 2].map(() => recipe('handle', withSecret(secret))));
    expect(new Set(bots.map((bot) => bot('play', null, today).save)).size).toBe(count);
  });

  it('starts a game on a message with no text', () => {
    expect(handle(undefined, null, today).save).toBe(started);
  });

  it.each([
    ['U+034F', '31 \u034f'],
    ['U+E0000', '31 \u{e0000}'],
    ['both', '31 \u034f \u{e0000}'],
  ])('takes a throw that is repeated with %s', (_, message) => {
    const { save } = handle('31', started, today);
    const answer = handle(message, save, today);
    expect(JSON.parse(answer.save)).toMatchObject({ turnCount: 2, lastTurn: { coordinate: 31 } });
    expect(answer).toEqual(handle('31', save, today));
  });

  it.each([
    ['words', 'left a bit'],
    ['an invisible character alone', '\u034f'],
    ['a sticker, whose text is undefined', undefined],
    ['a photo, whose text is null', null],
  ])('asks again after %s', (_, message) => {
    expect(handle(message, started, today)).toEqual({
      reply: 'Select a coordinate to throw a tomato at: ',
      save: started,
    });
  });

  it.each([
    ['encoded twice', JSON.stringify(started)],
    ['cut short', started.slice(0, -1)],
  ])('refuses a save that was %s', (_, save) => {
    expect(errorFrom(handle, '0', save, today)).toMatchObject({ path: 'game', code: 'invalid' });
  });

  describe('with its store of saves', () => {
    const START = 'There are 19 punters! Try to hit them all before they punt away!';
    const PROMPT = 'Select a coordinate to throw a tomato at: ';
    const HIT = 'You knocked a punter into the river!';
    const MISS = 'You missed!';

    // Today's river has a punter in cell 0. After any turn, that cell is water.
    it.each([
      [
        'stores every turn, so a throw that comes twice is played twice',
        [
          ['ann', 'play', START],
          ['ann', '0', HIT],
          ['ann', '0', MISS],
        ],
      ],
      [
        'gives each player a game of their own',
        [
          ['ann', 'play', START],
          ['bo', 'play', START],
          ['ann', '0', HIT],
          ['bo', '0', HIT],
        ],
      ],
      [
        'takes null for no text, which costs no turn',
        [
          ['ann', null, START],
          ['ann', null, PROMPT],
          ['ann', '0', HIT],
        ],
      ],
    ])('%s', async (_, chat) => {
      const answer = await recipe('answer', withSecret('secret 31'));
      const played = chat.map(([player, text]) => [player, text, answer(player, text, today)]);
      expect(played).toEqual(chat);
    });
  });
});
