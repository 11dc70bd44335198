// How a message quotes its input: briefly, and on one line, whatever the input holds.

const MAX_VALUE_LENGTH = 40;
const MAX_LIST_ITEMS = 20;
const MAX_LIST_LENGTH = 120;
const MAX_EACH_ITEMS = 100;
const MAX_PATH_LENGTH = 80;
const MAX_CODE_LENGTH = 80;
const MAX_LIST_CODE_LENGTH = 1000;

/** A value in a few words. It never turns an object into text, which can throw. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${shorten(value)}"`;
  if (typeof value === 'bigint') return `${shorten(String(value))}n`;
  return shorten(Object(value) === value ? typeNameOf(value) : String(value));
}

/** The start of a list of keys or cells. */
export function showList(values: readonly unknown[]): string {
  const shown = Array.from(values.slice(0, MAX_LIST_ITEMS), show);
  while (shown.join(', ').length > MAX_LIST_LENGTH) shown.pop();
  if (shown.length < values.length) shown.push('…');
  return `[${shown.join(', ')}]`;
}

/** `"Shield", "Boots"`. Since each one matters, it is cut short only after a hundred. */
export function showEach(values: readonly unknown[]): string {
  const shown = values.slice(0, MAX_EACH_ITEMS).map(show).join(', ');
  const more = values.length - MAX_EACH_ITEMS;
  return more > 0 ? `${shown} and ${more} more` : shown;
}

/** Text as a string that can be pasted into code, unless that would not be brief and one line. */
export function showAsCode(text: string): string | undefined {
  return ifFits(JSON.stringify(text), MAX_CODE_LENGTH);
}

/** The same for a list, which may be longer. */
export function showListAsCode(texts: readonly string[]): string | undefined {
  return ifFits(`[${texts.map((text) => JSON.stringify(text)).join(', ')}]`, MAX_LIST_CODE_LENGTH);
}

/** A long path loses its middle, since the end names the field. */
export function showPath(path: string): string {
  const end = path.slice(-MAX_VALUE_LENGTH);
  return path.length > MAX_PATH_LENGTH ? shorten(path) + oneLine(end) : oneLine(path);
}

/** `'Object'`, `'Array'`, `'Map'`, `'Promise'` and so on. */
export function typeNameOf(value: unknown): string {
  if (ArrayBuffer.isView(value)) return value.constructor.name; // A Buffer's tag is Uint8Array.
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function ifFits(code: string, maxLength: number): string | undefined {
  return code.length <= maxLength && code === oneLine(code) ? code : undefined;
}

function shorten(text: string): string {
  return oneLine(text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text);
}

/** Spells out tabs and line ends, and blots out other control characters and halves of emoji. */
function oneLine(text: string): string {
  return text
    .replace(/[\t\n\r]/g, (character) => JSON.stringify(character).slice(1, -1))
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, '\ufffd');
}
