import type { JSX } from 'preact';
import { Problem } from '../../kit/Field';
import { LinkRow, Page } from '../../kit/Page';
import { href } from '../../kit/route';
import { labelText } from '../session/labels';

export function NoSuchHex({ typed }: { typed: string }): JSX.Element {
  return (
    <Page title="No such hex" parent={[]}>
      <Problem>{`“${typed}” is not a hex. A label is a column, then a row: ${labelText('0802')}.`}</Problem>
      <div class="panel">
        <LinkRow to={href('map')} title="Choose one on the map" />
      </div>
    </Page>
  );
}
