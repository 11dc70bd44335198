// Battlepunts in a terminal: npm run play
import { createInterface } from 'node:readline';
import { playPunts, startPunts } from 'pocket-battles';

const terminal = createInterface({ input: process.stdin, output: process.stdout });
// Not `question`, which loses piped lines and throws on Ctrl-D.
const lines = terminal[Symbol.asyncIterator]();

await playPunts(startPunts(), {
  ask: async (prompt) => {
    terminal.setPrompt(prompt);
    process.stdout.write(prompt);
    const { value } = await lines.next(); // At the end of input this is undefined, which stops play.
    if (value === undefined || !process.stdin.isTTY) console.log(value ?? '');
    return value;
  },
  say: console.log,
});
terminal.close();
