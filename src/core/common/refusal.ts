/** Thrown to stop a command with a plain message. `step` turns it into a value, and nothing changes. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Returns what `run` does or, if it refuses, what `instead` makes of the message. */
export function unlessRefused<T>(run: () => T, instead: (message: string) => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Refusal) return instead(error.message);
    throw error;
  }
}
