import * as v from 'valibot';
import * as field from './fields';

const layoutSchema = v.object({
  tops: v.picklist(['flat', 'pointy']),
  /** Which columns sit lower; with pointy tops, which rows sit further right. */
  shifted: v.picklist(['even', 'odd']),
});

/** How labels are shown. See `core/geometry/label-style.ts`. */
export const labelStyleSchema = v.picklist(['plain', 'dotted', 'dashed', 'lettered', 'twos-even', 'twos-odd']);

export const campaignSchema = v.object({
  name: field.text,
  layout: layoutSchema,
  /** Without one, labels are plain. */
  labelStyle: v.optional(labelStyleSchema),
  home: v.optional(field.label),
  /** The id of the party at the table. */
  party: field.text,
  ownDice: v.boolean(),
  /** Whether table rolls are asked for as well. */
  ownTableDice: v.boolean(),
  favourites: v.array(v.object({ name: field.text, notation: field.text })),
  /** Renamed tables that are still rolled under their old names, as "Swamp Reaction" is in every swamp. */
  tableAliases: v.optional(v.array(v.object({ alias: field.text, table: field.text }))),
  nextId: field.count,
  /** The log subject of the evening that was last ended, until any party plays again. */
  endedEvening: v.optional(field.text),
});

export type Layout = v.InferOutput<typeof layoutSchema>;
export type LabelStyle = v.InferOutput<typeof labelStyleSchema>;
export type Campaign = v.InferOutput<typeof campaignSchema>;
