import { Check, Dices, MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { terrainOf } from '../../../core/hexes/terrain';
import type { FeatureKind } from '../../../core/records/fields';
import type { GeneratedPlace } from '../../../worker/queries/table';
import { Problem } from '../../kit/Field';
import { Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { Secret } from '../../shared/result/Secret';
import { ask } from '../../shared/session/ask';
import { labelText } from '../../shared/session/labels';
import { messageOf, refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';

type Generator = FeatureKind | 'names';
type Generated = GeneratedPlace | { people: string[]; places: string[] };

const GENERATORS: [Generator, string][] = [
  ['landmark', 'Landmark'],
  ['wonder', 'Wonder'],
  ['adventure', 'Adventure site'],
  ['lair', 'Lair'],
  ['settlement', 'Settlement'],
  ['names', 'Names'],
];

function Words({ generated }: { generated: Generated }): JSX.Element {
  if ('people' in generated) {
    return (
      <div class="columns">
        <p class="prose story">{generated.people.join('\n')}</p>
        <p class="prose story">{generated.places.join('\n')}</p>
      </div>
    );
  }
  const { name, description, notes } = generated.content;
  return (
    <>
      <h2>{name}</h2>
      <p class="prose story">{description}</p>
      <Secret text={notes} />
    </>
  );
}

export function Generators(): JSX.Element {
  const { terrains } = view.rules.value;
  const hex = view.hex.value;
  const [terrain, setTerrain] = useState(terrainOf(hex, view.rules.value).name);
  const [generator, setGenerator] = useState<Generator>();
  const [generated, setGenerated] = useState<Generated>();
  const [error, setError] = useState<string>();

  async function roll(kind: Generator, land: string): Promise<void> {
    setGenerator(kind);
    try {
      setGenerated(
        await (kind === 'names'
          ? ask('generateNames', { terrain: land })
          : ask('generatePlace', { kind, terrain: land })),
      );
      setError(undefined);
    } catch (fault) {
      setGenerated(undefined);
      setError(messageOf(fault));
    }
  }

  const place = generated && 'content' in generated ? generated : undefined;
  const added = hex.features.some(
    ({ name, description }) => name === place?.content.name && description === place.content.description,
  );
  return (
    <Section title="Roll up something new">
      <div class="table-generators">
        {GENERATORS.map(([kind, label]) => (
          <button key={kind} type="button" aria-pressed={kind === generator} onClick={() => roll(kind, terrain)}>
            {label}
          </button>
        ))}
      </div>
      <div class="inline table-tools">
        <Select
          label="Terrain to roll for"
          hideLabel
          value={terrain}
          options={terrains.map(({ name }) => ({ value: name, label: `For ${name}` }))}
          onChange={(name) => {
            setTerrain(name);
            if (generator) roll(generator, name);
          }}
        />
        {generator && (
          <button type="button" data-repeats onClick={() => roll(generator, terrain)}>
            <Dices /> Roll again
          </button>
        )}
      </div>
      <div class="table-rolled" aria-live="polite">
        {generated && <Words generated={generated} />}
      </div>
      <Problem>{error}</Problem>
      {place &&
        (added ? (
          <a class="button quiet" href={href('hex', hex.label)}>
            <Check /> On the worksheet of {labelText(hex.label)}
          </a>
        ) : (
          <button
            type="button"
            onClick={async () => setError(refusalOf(await send({ type: 'addGenerated', ...place })))}
          >
            <MapPin /> Add to this hex, {labelText(hex.label)}
          </button>
        ))}
    </Section>
  );
}
