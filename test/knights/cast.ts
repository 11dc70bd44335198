/** A knight who prepares to exactly these stats. */
export const knight = (name, hp, power, protection = 0) => ({
  name,
  hp,
  power,
  armour: [{ protection }],
  weapon: { power: 0 },
});

/** A knight with the required fields and no others. */
export const kay = { name: 'Kay', hp: 10, power: 1, weapon: { power: 2 } };

export const stats = (hp, power, protection) => ({ hp, power, protection });
