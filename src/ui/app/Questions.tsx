import type { JSX } from 'preact';
import { Sheet } from '../kit/Sheet';
import { terrainColour } from '../shared/hexes/land-colours';
import { labelText } from '../shared/session/labels';
import { asking, type Reply } from '../shared/session/send';
import { view } from '../shared/session/view';
import { EnterDice } from './EnterDice';

function ChooseTerrain({ hex, reply }: { hex: string; reply(reply: Reply): void }): JSX.Element {
  const footer = (
    <button type="button" class="primary" onClick={() => reply({ terrain: null })}>
      Roll terrain
    </button>
  );
  return (
    <Sheet title={`What is ${labelText(hex)}?`} onClose={() => reply('cancel')} footer={footer}>
      <div class="columns" style={{ '--column': '5.75rem' }}>
        {view.rules.value.terrains.map((terrain) => (
          <button
            key={terrain.name}
            type="button"
            style={{ background: terrainColour(terrain), minHeight: '56px', paddingInline: '4px' }}
            onClick={() => reply({ terrain: terrain.name })}
          >
            {terrain.name}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

/** The sheet for the die or the terrain that a command is waiting on, if one is. */
export function Questions(): JSX.Element | null {
  if (!asking.value) return null;
  const { question, entered, reply } = asking.value;
  return question.asks === 'die' ? (
    <EnterDice die={question.die} entered={entered} reply={reply} />
  ) : (
    <ChooseTerrain hex={question.hex} reply={reply} />
  );
}
