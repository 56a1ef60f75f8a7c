const pool = new Uint32Array(256);
let drawn = pool.length;

function randomWord(): number {
  if (drawn === pool.length) {
    crypto.getRandomValues(pool);
    drawn = 0;
  }
  return pool[drawn++] ?? 0;
}

/** Words past the last whole multiple of `sides` would favour the low faces, so they are drawn again. */
export function fairFace(sides: number, nextWord = randomWord): number {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  let word = nextWord();
  while (word >= limit) word = nextWord();
  return (word % sides) + 1;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  return [randomWord(), randomWord()].map((word) => word.toString(36)).join('');
}
