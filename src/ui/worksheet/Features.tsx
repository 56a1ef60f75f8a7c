import { Dices, Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { FeatureKind } from '../../core/records/fields';
import type { Feature, Hex } from '../../core/records/hex';
import { capitalised } from '../../core/words';
import { LinkedText } from '../kit/LinkedText';
import { Section } from '../kit/Page';
import { ask } from '../session/ask';
import { act } from '../session/send';
import { view } from '../session/view';
import { factsOf, inOrder, KINDS, nameOf } from './describing';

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
          <small>{factsOf(feature, view.rules.value.grid)}</small>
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
