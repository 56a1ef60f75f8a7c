/** Thrown to stop a command with a plain message. `step` turns it into a value, and nothing changes. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
