import type { JSX } from 'preact';
import type { Feature } from '../../../core/records/hex';
import { FEATURE_SHAPES } from '../hexes/art';
import './diagram.css';

/** A feature's shape on the map, beside words: solid once it is found, and dashed while it is hidden. */
export function FeatureMark({ kind, status }: Pick<Feature, 'kind' | 'status'>): JSX.Element {
  return (
    <svg class="feature-icon" viewBox="-140 -140 280 280" aria-hidden="true">
      <path class="feature-mark" data-status={status} d={FEATURE_SHAPES[kind]} />
    </svg>
  );
}
