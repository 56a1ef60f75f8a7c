export interface DieRequest {
  /** What it is for: "Travel", "Concealment". */
  purpose: string;
  sides: number;
  /** Whether a referee who rolls their own dice throws this one. */
  own: boolean;
  /** Why it is being asked for again, or whose it is. */
  note?: string | undefined;
}

/** Gives a face, or nothing if the referee has to be asked. */
export type Dice = (request: DieRequest) => number | undefined;

export interface Picker {
  pick(sides: number): number;
}

export function oneOf<T>(picker: Picker, choices: readonly T[]): T {
  const choice = choices[choices.length > 1 ? picker.pick(choices.length) - 1 : 0];
  if (choice === undefined) throw new RangeError('Nothing to choose from');
  return choice;
}
