import { Dices, Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import type { FeatureKind } from '../../../core/records/fields';
import type { Feature, Hex } from '../../../core/records/hex';
import { Section } from '../../kit/Page';
import { factsOf, inOrder, KINDS, nameOf } from '../../shared/hexes/describing';
import { LinkedText } from '../../shared/hexes/LinkedText';
import { ask } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';

function FeatureEntry({ feature, onOpen }: { feature: Feature; onOpen(): void }): JSX.Element {
  const { status, concealment, description, notes } = feature;
  return (
    <article class="feature-entry" data-status={status}>
      <header>
        <div>
          <h3>
            {nameOf(feature)}{' '}
            <span class="feature-status">{status === 'hidden' && concealment === 0 ? 'not yet seen' : status}</span>
          </h3>
          <small>
            {factsOf(feature, view.rules.value.grid)}
            {feature.own && !feature.ticked && ' · private until ticked'}
          </small>
        </div>
        <button type="button" class="quiet" aria-label={`Edit ${nameOf(feature)}`} onClick={onOpen}>
          <Pencil />
        </button>
      </header>
      {description && (
        <p class="prose">
          <LinkedText text={description} />
        </p>
      )}
      {notes && (
        <p class="prose feature-secret">
          <LinkedText text={notes} />
        </p>
      )}
    </article>
  );
}

export function Features({ hex, onOpen }: { hex: Hex; onOpen(id: string): void }): JSX.Element {
  const lacking = KINDS.slice(0, 2).filter((kind) => !hex.features.some((feature) => feature.kind === kind));

  async function add(generator?: FeatureKind): Promise<void> {
    if (!(await act({ type: 'addFeature', hex: hex.label, generator }))) return;
    const added = (await ask('worksheet', { hex: hex.label })).hex.features.at(-1);
    if (added) onOpen(added.id);
  }

  return (
    <Section title="Features">
      {inOrder(hex.features).map((feature) => (
        <FeatureEntry key={feature.id} feature={feature} onOpen={() => onOpen(feature.id)} />
      ))}
      {lacking.length > 0 && <small>No {lacking.join(' or ')} here yet.</small>}
      <div class="columns feature-makers">
        <button type="button" class="primary" aria-label="Add a feature" onClick={() => add()}>
          <Plus /> Add
        </button>
        {KINDS.filter((kind) => kind !== 'other').map((kind) => (
          <button key={kind} type="button" aria-label={`Roll new ${kind}`} onClick={() => add(kind)}>
            <Dices /> {capitalised(kind)}
          </button>
        ))}
      </div>
    </Section>
  );
}
