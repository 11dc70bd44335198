import { describe, expect, it, vi } from 'vitest';
import { fight, formatHealth, InputError } from '../../src/index.js';
import { errorFrom } from '../errors.js';

describe('InputError', () => {
  const error = new InputError('size', 'invalid', 'must be small');

  it('is an Error with a name, a path, a code and one issue', () => {
    expect(error).toBeInstanceOf(Error);
    expect(error.message).toBe('size must be small');
    expect({ ...error }).toEqual({
      name: 'InputError',
      path: 'size',
      code: 'invalid',
      issues: [{ path: 'size', code: 'invalid', problem: 'must be small' }],
    });
  });

  it.each([
    ['another error', new TypeError('no')],
    ['a look-alike', { ...error }],
    ['null', null],
    ['a string', 'InputError'],
  ])('does not take %s for an instance', (_, value) => {
    expect(value instanceof InputError).toBe(false);
  });

  it('is recognised by another copy of the library', async () => {
    vi.resetModules();
    const copy = await import('../../src/index.js');
    expect(copy.InputError).not.toBe(InputError);
    expect(error instanceof copy.InputError).toBe(true);
  });

  it('is an instance before its constructor runs, as the class helpers of SWC and Babel ask', () => {
    expect(Object.create(InputError.prototype) instanceof InputError).toBe(true);
  });

  it('leaves a subclass its own instanceof', () => {
    class FormError extends InputError {}
    const formError = new FormError('age', 'missing', 'is blank');
    expect(formError instanceof InputError).toBe(true);
    expect(formError instanceof FormError).toBe(true);
    expect(error instanceof FormError).toBe(false);
  });
});

describe('the message', () => {
  it('holds the path, what was expected and what came', () => {
    const hero = { name: 'Genos', health: 1, category: 'S', score: 0 };
    expect(errorFrom(fight, [hero, hero, { ...hero, health: '3000' }]).message).toBe(
      'heroes[2].health must be a number, 0 or more; got "3000"',
    );
  });

  it.each([
    ['undefined', undefined, 'undefined'],
    ['null', null, 'null'],
    ['NaN', NaN, 'NaN'],
    ['a boolean', true, 'true'],
    ['a bigint', 5n, '5n'],
    ['a symbol', Symbol('hp'), 'Symbol(hp)'],
    ['a line break', 'a\nb', '"a\\nb"'],
    ['another control character', 'a\u001bb', '"a\ufffdb"'],
    ['no half of an emoji', `${'x'.repeat(39)}🍅`, `"${'x'.repeat(39)}\ufffd…"`],
    ['a list', [1], 'Array'],
    ['a Map', new Map(), 'Map'],
    ['a Buffer', Buffer.alloc(0), 'Buffer'],
    ['a function', () => 1, 'Function'],
    ['an object that cannot become text', Object.create(null), 'Object'],
    ['40 characters in full', 'x'.repeat(40), `"${'x'.repeat(40)}"`],
    ['more, cut short', 'x'.repeat(41), `"${'x'.repeat(40)}…"`],
  ])('shows %s', (_, value, shown) => {
    expect(errorFrom(formatHealth, value).message).toBe(`health must be a number; got ${shown}`);
  });
});

it('loses its own fields to postMessage, but its issues arrive whole', async () => {
  const error = new InputError('age', 'invalid', 'is 3');
  const { port1, port2 } = new MessageChannel();
  port1.postMessage([error, error.issues]);
  const [copy, issues] = await new Promise((resolve) => port2.once('message', resolve));
  port2.close();
  expect([copy.path, copy.code, copy.issues]).toEqual([undefined, undefined, undefined]);
  expect(issues).toEqual([{ path: 'age', code: 'invalid', problem: 'is 3' }]);
});
