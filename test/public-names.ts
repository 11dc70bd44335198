/** Every run-time export. */
export const PUBLIC_NAMES = `
  InputError
  fight resolveFight describeFight formatHealth parseHeroes parseVillain
  KNIGHTS PAIRINGS applyArmour applyWeapon applyPotion prepareKnight
  exchangeBlows battle duel describeDuel championship parseRoster
  mobiliseThePunters moveDownRiver throwTomato endGame countPunters renderRiver
  startPunts takePuntsTurn describePunts parseCoordinate parsePuntsGame playPunts PUNTS_PROMPT
`
  .trim()
  .split(/\s+/)
  .sort();
