export const hero = (name, health, category = 'S', score = 0) => ({
  name,
  health,
  category,
  score,
});
export const villain = (health) => ({ name: 'Hero Killer', health, category: 'S' });

/** The heroes of the two documented examples, which differ in King's health. */
export const documentedHeroes = (kingsHealth) => [
  hero('Genos', 3000),
  hero('Blizzard of Hell', 1000, 'B'),
  hero('Saitama', 9001, 'C'),
  hero('King', kingsHealth, 'S', 1),
];
