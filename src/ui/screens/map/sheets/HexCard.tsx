import { ChevronRight, Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { counted } from '../../../../core/common/words';
import type { HexLabel } from '../../../../core/geometry/hex';
import { groundOf } from '../../../../core/hexes/terrain';
import type { ChartHex } from '../../../../core/map/chart';
import { href } from '../../../kit/route';
import { numbersInUse } from '../../../shared/hexes/numbers-in-use';
import { DockHead } from '../../../shared/map/DockHead';
import { useSettledQuery } from '../../../shared/session/ask';
import { labelText, titleText } from '../../../shared/session/labels';
import { act } from '../../../shared/session/send';
import { view } from '../../../shared/session/view';
import type { Chart } from '../state/chart';
import { mode, openSheet, selected } from '../state/tools';

export function titleIn({ hexes }: Chart, label: HexLabel): string {
  return titleText({ label, name: hexes.hex(label)?.name ?? '' });
}

function factsAbout(hex: ChartHex | undefined, { regions }: Chart): string[] {
  return [
    hex?.base,
    regions.find(({ id }) => id === hex?.region)?.name,
    hex?.visited && 'visited',
    hex?.seen ? !hex.visited && 'seen' : 'unseen',
    hex?.searched && `${counted(hex.searched.length, 'subsection')} searched`,
  ].flatMap((fact) => fact || []);
}

export function featuresOf(hex: ChartHex | undefined): string[] {
  return (
    hex?.features?.map(({ name, kind, status }) => `${name || kind}${status === 'found' ? '' : ` (${status})`}`) ?? []
  );
}

/** All that the map shows of a hex, in words. */
export function describeHex(label: HexLabel, chart: Chart): string {
  const hex = chart.hexes.hex(label);
  const parties = chart.parties.flatMap(({ name, hex }) => (hex === label ? `${name} is here` : []));
  const facts = [hex?.terrain ?? 'blank', ...chart.hexes.waysIn(label), ...factsAbout(hex, chart)];
  return [titleIn(chart, label), ...facts, ...parties, ...featuresOf(hex)].join(', ');
}

export function HexCard({ label, chart }: { label: HexLabel; chart: Chart }): JSX.Element {
  const hex = chart.hexes.hex(label);
  const record = useSettledQuery('chartedHex', { label });
  const ground =
    record?.label === label &&
    record.terrain &&
    groundOf(record, { rules: view.rules.value, campaign: view.campaign.value });
  const numbers = ground
    ? [...(numbersInUse(view.rules.value).n ? [`N ${ground.n}`] : []), `${ground.mp} MP`, ground.wildness]
    : [];
  const others = chart.parties.flatMap(({ name, hex, atTable }) => (hex === label && !atTable ? name : []));
  const features = [...others, ...featuresOf(hex)].join(', ');
  const here = view.party.value.hex === label;

  function plan(): void {
    mode.value = { is: 'planning', waypoints: [], to: label };
    selected.value = undefined;
  }

  return (
    <>
      <DockHead close="Clear the selection" onClose={() => (selected.value = undefined)}>
        <a class="map-hex-link" href={href('hex', label)}>
          <h2>
            {titleIn(chart, label)} <ChevronRight />
          </h2>
          <small>{[hex?.terrain ?? 'Blank', ...numbers, ...factsAbout(hex, chart)].join(' · ')}</small>
        </a>
      </DockHead>
      {features && <p class="map-features">{features}</p>}
      <div class="row">
        {here ? (
          <small class="grow map-note">The party is here.</small>
        ) : (
          <>
            <button type="button" class="primary" onClick={plan}>
              Journey here
            </button>
            <button type="button" onClick={() => act({ type: 'placeParty', hex: label })}>
              Place party
            </button>
          </>
        )}
        <button type="button" aria-label={`More for ${labelText(label)}`} onClick={openSheet('hex')}>
          <Ellipsis /> More
        </button>
      </div>
    </>
  );
}
