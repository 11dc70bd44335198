// Plays all three games through an installed copy, by `require` and by `import`.
const { deepStrictEqual } = require('node:assert');

async function playAll({ fight, battle, KNIGHTS, playPunts, startPunts }, how) {
  const sentence = fight([], { name: 'Boros', health: 4000, category: 'S' });
  deepStrictEqual(sentence, 'Boros prevailed with 4000.0HP left');

  deepStrictEqual(battle(KNIGHTS), { Lancelot: 0, Arthur: 30, Mordred: 35, 'Red Knight': 5 });

  const lines = [];
  await playPunts(startPunts({ seed: 'cam' }), {
    ask: () => '31',
    say: (line) => lines.push(line),
  });
  deepStrictEqual(lines.at(-1), 'Game Over! You have 17 points!');

  console.log(`All three games run by ${how}.`);
}

playAll(require('pocket-battles'), 'require');
import('pocket-battles').then((library) => playAll(library, 'import'));
