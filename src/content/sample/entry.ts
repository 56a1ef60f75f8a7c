import type { FeatureKind } from '../../core/records/fields';
import type { Feature, Hex } from '../../core/records/hex';

/** A feature as a table of places would word it, with its one-mile hex and its CS. */
export type SampleFeature = [
  kind: FeatureKind,
  mile: number,
  cs: number,
  text: string,
  state?: Partial<Pick<Feature, 'moves' | 'status' | 'rumoured'>>,
];

/** A hex of the sample. One with no `places` is left unprepared, and its `region` is a region's name. */
export type Entry = Pick<Hex, 'label' | 'terrain'> & Partial<Omit<Hex, 'features'>> & { places?: SampleFeature[] };
