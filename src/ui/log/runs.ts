/** Splits a list wherever the heading changes, keeping its order. */
export function runsOf<T>(items: readonly T[], headingOf: (item: T) => number): { heading: number; items: T[] }[] {
  const runs: { heading: number; items: T[] }[] = [];
  for (const item of items) {
    const [last, heading] = [runs.at(-1), headingOf(item)];
    if (last?.heading === heading) last.items.push(item);
    else runs.push({ heading, items: [item] });
  }
  return runs;
}
