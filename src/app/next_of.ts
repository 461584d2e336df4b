/** The item after or before `current`, round and round; the first if it is not there. */
export function nextOf<Item>(items: readonly Item[], current: Item, step: 1 | -1 = 1): Item {
  const index = items.indexOf(current);
  return items.at(index < 0 ? 0 : (index + step) % items.length)!;
}
