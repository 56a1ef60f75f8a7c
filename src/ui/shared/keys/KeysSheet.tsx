import type { JSX } from 'preact';
import { Sheet } from '../../kit/Sheet';
import './keys.css';

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/** What is done, and the keys that do it, under each heading. */
const KEYS: Record<string, Record<string, string[]>> = {
  'While typing': {
    'Next field': ['Tab'],
    'Name the next hex': [MOD, 'Enter'],
    'Name the previous hex': [MOD, 'Shift', 'Enter'],
    'Link to a hex or a page': ['[['],
    'Leave the field, to use the keys below': ['Esc'],
  },
  'On a worksheet': {
    'Next hex': ['J'],
    'Previous hex': ['K'],
    'Edit the name': ['E'],
    'New feature': ['N'],
    'New hidden feature': ['H'],
  },
  'With the map in view': { 'Move about it, with the arrows': ['M'], 'Switch between Map and Key': ['L'] },
  Anywhere: { Find: ['/'], Undo: [MOD, 'Z'], Redo: [MOD, 'Shift', 'Z'], 'This list': ['?'] },
};

export function KeysSheet({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Sheet title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(KEYS).map(([heading, keys]) => (
        <section key={heading} class="key-list">
          <h3>{heading}</h3>
          <dl>
            {Object.entries(keys).map(([does, pressed]) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd>
                  {pressed.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Sheet>
  );
}
