import type { JSX } from 'preact';
import { partsOf } from '../../../core/hexes/links';
import { href } from '../../kit/route';

/** The referee's text, with each `[[0902]]` a link to that hex's worksheet. */
export function LinkedText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {partsOf(text).map((part, index) =>
        part.to ? (
          <a key={index} href={href('hex', part.to)}>
            {part.to}
          </a>
        ) : (
          part.text
        ),
      )}
    </>
  );
}
