/** Each is also the name of its icon. */
export const ITEM_NAMES = [
  "rocket",
  "homing-rocket",
  "triple-rockets",
  "leader-rocket",
  "mine",
  "magnetic-mine",
  "fake-crate",
  "shield",
  "jump",
  "boost",
  "whirlpool",
  "rogue-wave",
] as const;

export type ItemName = typeof ITEM_NAMES[number];

/** They are made of water, so only a sea course's crates hold them. */
export const SEA_ITEMS: readonly ItemName[] = ["whirlpool", "rogue-wave"];
