import * as v from 'valibot';
import * as field from './fields';
import { dieSchema } from './log';

/** How Lazybones is set up for one party, and what it has rolled so far. */
export const traySchema = v.object({
  /** Its own count of PCs, when that is not the party's. */
  pcs: v.optional(field.pcs),
  /** The PCs in each search party, when they are split. */
  split: v.optional(v.pipe(v.array(field.pcs), v.minLength(1, 'A split needs a search party.'), v.maxLength(99))),
  plain: v.boolean(),
  moving: v.boolean(),
  spendsWatch: v.boolean(),
  /** The imagined hex that is being searched. */
  hex: v.optional(
    v.object({
      grid: field.grid,
      content: dieSchema,
      concealment: dieSchema,
      searches: field.count,
      /** How often each subsection has been tried. */
      tried: v.array(field.count),
      found: v.boolean(),
    }),
  ),
});

export type Tray = v.InferOutput<typeof traySchema>;
export type TraySettings = Omit<Tray, 'hex'>;
