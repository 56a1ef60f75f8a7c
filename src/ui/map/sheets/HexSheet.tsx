import type { JSX } from 'preact';
import type { HexLabel } from '../../../core/hex';
import { blankHex } from '../../../core/terrain';
import { LinkRow } from '../../kit/Page';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { href } from '../../route';
import { useQuery } from '../../session/ask';
import { act, type Request } from '../../session/send';
import { view } from '../../session/view';
import { type Chart, updateChart } from '../chart';
import { titleIn } from '../HexCard';
import { closeSheet, reachShown } from '../state';

/** Changes a base, and shows at once what that does to the party's reach. */
async function changeBase(request: Request): Promise<void> {
  if (!(await act(request))) return;
  reachShown.value = true;
  closeSheet();
}

export function HexSheet({ label: hex, chart }: { label: HexLabel; chart: Chart }): JSX.Element {
  const { fortified } = useQuery('chartedHex', { label: hex }) ?? blankHex(hex);
  const home = view.campaign.value.home === hex;
  return (
    <Sheet title={titleIn(chart, hex)} onClose={closeSheet}>
      <Switch
        label="Seen by the players"
        hint="Puts it on their map, with whatever they have found."
        checked={chart.atlas.hex(hex)?.seen === true}
        onChange={(seen) => act({ type: 'reveal', hexes: [hex], seen }).then(updateChart)}
      />
      <div class="map-deeds">
        <button type="button" onClick={() => changeBase({ type: 'fortify', hex, fortified: !fortified })}>
          {fortified ? 'Abandon' : 'Fortify'}
        </button>
        <small>
          {fortified
            ? 'The land goes back to what it was.'
            : 'Makes a base and tames the hex: one step less wild, and N one lower.'}
        </small>
        <button type="button" onClick={() => changeBase({ type: 'setHome', hex: home ? undefined : hex })}>
          {home ? 'Give up home' : 'Make home'}
        </button>
        <small>The one home hex is a base, and is safe.</small>
      </div>
      <LinkRow to={href('hex', hex)} title="Worksheet" hint="Name, notes, features and stocking" />
    </Sheet>
  );
}
