import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { href } from '../../kit/route';
import { labelText } from '../../shared/session/labels';
import { view } from '../../shared/session/view';

const CHEVRON = <ChevronRight />;

/** The hex's name, or else its terrain. It is a link to the worksheet. */
export function HexTitle(): JSX.Element {
  const { label, name, terrain } = view.hex.value;
  const isNamed = name.trim() !== '';
  return (
    <a class="hex-title" href={href('hex', label)}>
      <small>
        <span class="one-line">{labelText(label) + (isNamed && terrain ? ` · ${terrain}` : '')}</span>
        {CHEVRON}
      </small>{' '}
      <h1 class="one-line">{isNamed ? name : (terrain ?? 'Unmapped')}</h1>
    </a>
  );
}
