// Random choices that a seed repeats: a linear congruential generator, read by its high bits.
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}
