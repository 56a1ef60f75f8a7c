import { Dices, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/common/words';
import type { Feature, Hex } from '../../../core/records/hex';
import { useKeys } from '../../kit/keys';
import { inOrder, KINDS } from '../../shared/hexes/describing';
import { act, newToken } from '../../shared/session/send';
import { FeatureEntry, type Unwritten } from './FeatureEntry';
import './features.css';

/** By kind when the worksheet opens. After that each keeps its place, so that none moves while it is being edited. */
function useSteadyOrder(features: Feature[]): Feature[] {
  const [ids] = useState(() => inOrder(features).map(({ id }) => id));
  const placeOf = ({ id }: Feature): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return [...features].sort((a, b) => placeOf(a) - placeOf(b));
}

function Rolling({ hex }: { hex: Hex }): JSX.Element {
  const lacking = KINDS.slice(0, 2).filter((kind) => !hex.features.some((feature) => feature.kind === kind));
  return (
    <div class="feature-rolling">
      {KINDS.filter((kind) => kind !== 'other').map((generator) => (
        <button
          key={generator}
          type="button"
          aria-label={`Roll new ${generator}`}
          onClick={() => act({ type: 'addFeature', hex: hex.label, generator })}
        >
          {capitalised(generator)}
        </button>
      ))}
      {lacking.length > 0 && <small>No {lacking.join(' or ')} here yet.</small>}
    </div>
  );
}

interface Props {
  hex: Hex;
  openId: string | undefined;
  onOpen(id: string): void;
  onMore(id: string): void;
}

export function Features({ hex, openId, onOpen, onMore }: Props): JSX.Element {
  const [unwritten, setUnwritten] = useState<Unwritten>();
  const [rolling, setRolling] = useState(false);
  const features = useSteadyOrder(hex.features);
  const pending = unwritten && unwritten.id === openId && !features.some(({ id }) => id === openId);
  // Once it is saved or left, it is forgotten, or it would come back empty after Undo.
  if (unwritten && !pending) setUnwritten(undefined);

  function begin(concealed: boolean): void {
    const id = newToken();
    setUnwritten({ id, concealed });
    onOpen(id);
  }
  useKeys({ n: () => begin(false), h: () => begin(true) });

  return (
    <section aria-label="Features">
      {[...features, ...(pending ? [unwritten] : [])].map((feature) => (
        <FeatureEntry
          key={feature.id}
          hex={hex.label}
          feature={feature}
          open={feature.id === openId}
          onOpen={() => onOpen(feature.id)}
          onMore={() => onMore(feature.id)}
        />
      ))}
      <div class="feature-makers">
        <button type="button" class="plain" aria-keyshortcuts="N" onClick={() => begin(false)}>
          <Plus /> Add a feature
        </button>
        <button type="button" class="plain" aria-expanded={rolling} onClick={() => setRolling(!rolling)}>
          <Dices /> Roll one
        </button>
      </div>
      {rolling && <Rolling hex={hex} />}
    </section>
  );
}
