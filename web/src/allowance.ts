// A limit on how often something may happen: a burst at once, and after that a steady rate.

/** Each call of the result spends one turn, and is false when there is none left. `now` is in milliseconds. */
export function allowanceOf(atOnce: number, perSecond: number, now = (): number => performance.now()): () => boolean {
  let left = atOnce;
  let last = now();
  return () => {
    const time = now();
    left = Math.min(atOnce, left + ((time - last) * perSecond) / 1000);
    last = time;
    if (left < 1) return false;
    left--;
    return true;
  };
}
