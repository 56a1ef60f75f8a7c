import type { JSX } from 'preact';
import type { HexLabel } from '../../../../core/geometry/hex';
import { blankHex } from '../../../../core/hexes/terrain';
import { LinkRow } from '../../../kit/Page';
import { href } from '../../../kit/route';
import { Sheet } from '../../../kit/Sheet';
import { Switch } from '../../../kit/Switch';
import { useQuery } from '../../../shared/session/ask';
import { act, type Request } from '../../../shared/session/send';
import { view } from '../../../shared/session/view';
import { type Chart, chartCaughtUp } from '../state/chart';
import { closeSheet, reachShown } from '../state/tools';
import { titleIn } from './HexCard';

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
        checked={chart.hexes.hex(hex)?.seen === true}
        onChange={(seen) => act({ type: 'reveal', hexes: [hex], seen }).then(chartCaughtUp)}
      />
      <div class="map-base-actions">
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
