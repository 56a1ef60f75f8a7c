import * as v from 'valibot';
import * as field from './fields';

/** A page of the notebook. Links name it by its title, and its id outlasts any renaming. */
export const pageSchema = v.object({
  id: field.text,
  title: field.named('A page'),
  text: field.text,
  /** The players may read it, up to any "Referee:". */
  shared: field.flag,
  /** The log is never rewritten, so its links find a renamed page by these. */
  formerTitles: v.optional(v.array(field.text)),
});

export type Page = v.InferOutput<typeof pageSchema>;
