import * as v from 'valibot';
import * as field from './fields';

/**
 * What one file brought in, so that importing it again can tell its old text from the referee's own. For each hex,
 * table or page, `hashes` has a hash of every piece that came from the file.
 */
export const importSchema = v.object({ hashes: v.record(field.text, v.array(field.text)) });

export type ImportRecord = v.InferOutput<typeof importSchema>;
