import type * as v from 'valibot';
import type { checkSchema, factsSchema, featureSchema, outcomeKindSchema } from './facts-schema';

// The schemas are in a file of their own, so that the page can read facts without loading them.

export type Facts = v.InferOutput<typeof factsSchema>;
export type FactsOf<K extends Facts['kind']> = Extract<Facts, { kind: K }>;
export type CheckFacts = v.InferOutput<typeof checkSchema>;
export type OutcomeKind = v.InferOutput<typeof outcomeKindSchema>;
export type NamedFeature = v.InferOutput<typeof featureSchema>;
export type SearchRoll = FactsOf<'lazybones'>['searches'][number];

/** The place that the event added to its hex, which the command `leaveOff` takes off again. */
export function placeAdded(facts: Facts | undefined): NamedFeature | undefined {
  if (facts?.kind === 'found') return facts.added ? facts.feature : undefined;
  return facts?.kind === 'encounter' || facts?.kind === 'searched' ? facts.added : undefined;
}
