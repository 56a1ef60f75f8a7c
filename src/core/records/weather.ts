import * as v from 'valibot';
import * as field from './fields';

/** One day's weather, which is the same for every party. */
export const weatherSchema = v.object({
  /** It is empty if the table could not be rolled, or the referee cleared it. */
  text: field.text,
  /** It was typed, or came from the referee's own table, so the players read it only once it is ticked. */
  own: field.flag,
  /** The ids of the parties whose log has a line for it. */
  loggedFor: v.array(field.text),
});

export type Weather = v.InferOutput<typeof weatherSchema>;
