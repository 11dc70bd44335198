/** A knight who prepares to exactly these stats. */
export const knight = (name, hp, power, protection = 0) => ({
  name,
  hp,
  power,
  armour: [{ protection }],
  weapon: { power: 0 },
});

export const stats = (hp, power, protection) => ({ hp, power, protection });
