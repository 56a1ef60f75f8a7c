/** Splits a list wherever the heading changes, keeping its order. */
export function runsOf<T, H>(items: readonly T[], headingOf: (item: T) => H): { heading: H; items: T[] }[] {
  const runs: { heading: H; items: T[] }[] = [];
  for (const item of items) {
    const [last, heading] = [runs.at(-1), headingOf(item)];
    if (last && last.heading === heading) last.items.push(item);
    else runs.push({ heading, items: [item] });
  }
  return runs;
}
