// All three games, with no input: npm run demo
import { battle, fight, KNIGHTS, playPunts, startPunts } from 'pocket-battles';

console.log('Heroes and villains');
const villain = { name: 'Hero Killer', health: 4000, category: 'S' };
for (const kingsHealth of [3750, 2000]) {
  const heroes = [
    { name: 'Genos', health: 3000, category: 'S', score: 0 },
    { name: 'Blizzard of Hell', health: 1000, category: 'B', score: 0 },
    { name: 'Saitama', health: 9001, category: 'C', score: 0 },
    { name: 'King', health: kingsHealth, category: 'S', score: 1 },
  ];
  console.log(fight(heroes, villain));
}

console.log('\nKnights of Camelot');
for (const [name, hp] of Object.entries(battle(KNIGHTS))) console.log(`${name}: ${hp}`);

console.log('\nBattlepunts');
const answers = ['1', '2', '5'];
await playPunts(startPunts({ size: 8, seed: 'cam' }), {
  ask: (prompt) => {
    const answer = answers.shift();
    console.log(prompt + answer);
    return answer;
  },
  say: console.log,
});
