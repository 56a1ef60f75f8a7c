export function report(measure, figure, budget, holds) {
  console.log(`${holds ? 'ok    ' : 'MISSED'}  ${measure.padEnd(38)}${figure.padEnd(50)}${budget}`);
  if (!holds) process.exitCode = 1;
}

/** Takes turns, so that a slow spell on the machine falls on all alike. */
export async function inTurns(rounds, subjects, measure) {
  const figures = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) figures[index].push(await measure(subject));
  }
  return figures.map((each) => each.flat());
}
