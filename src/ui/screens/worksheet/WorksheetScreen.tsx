import { Map as MapIcon, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type HexLabel, parseLabel } from '../../../core/geometry/hex';
import { titleOf } from '../../../core/hexes/terrain';
import { formatDuration } from '../../../core/time/clock';
import type { Worksheet } from '../../../worker/queries/worksheet';
import { Page, Section } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { TextField } from '../../shared/forms/TextField';
import { standingOf } from '../../shared/hexes/describing';
import { NoSuchHex } from '../../shared/hexes/NoSuchHex';
import { PaperWorksheet } from '../../shared/print/PaperWorksheet';
import { useQuery } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { FeatureSheet } from './FeatureSheet';
import { Features } from './Features';
import { HexHistory } from './HexHistory';
import { HexLinks, NeighbourLinks } from './HexLinks';
import { Dangers, editing, PlaceParty, Preparation, RareSettings } from './HexSettings';
import { Sketch } from './Sketch';
import './worksheet.css';

/** Never false again: phones go on laying out the page after `afterprint`, whenever the paper size is changed. */
function useHasPrinted(): boolean {
  const [hasPrinted, setHasPrinted] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => setHasPrinted(true);
    addEventListener('beforeprint', note, listening);
    matchMedia('print').addEventListener('change', note, listening);
    return () => listening.abort();
  }, []);
  return hasPrinted;
}

function summaryOf(worksheet: Worksheet): string {
  const { hex, ground } = worksheet;
  return [
    hex.terrain ?? 'Blank',
    `N\u00a0${ground.n}`,
    `${ground.mp}\u00a0MP`,
    ground.wildness,
    ...standingOf(worksheet, view.campaign.value.home),
    hex.minutesExplored && `explored ${formatDuration(hex.minutesExplored)}`,
    hex.minutesSearched && `searched ${formatDuration(hex.minutesSearched)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Editor({ worksheet }: { worksheet: Worksheet }): JSX.Element {
  const { hex } = worksheet;
  const [openId, setOpenId] = useState<string>();
  const open = hex.features.find(({ id }) => id === openId);
  const printLink = (
    <a class="button icon quiet" aria-label="Print" href={href('print', 'hex', hex.label)}>
      <Printer />
    </a>
  );
  return (
    <Page title={titleOf(hex)} parent={[]} actions={printLink}>
      <small class="worksheet-summary">{summaryOf(worksheet)}</small>
      <div class="columns">
        <TextField label="Name" value={hex.name} command={(name) => editing(hex, { name })} />
        <Select
          label="Terrain"
          value={hex.terrain}
          options={[
            { value: undefined, label: 'Blank' },
            ...view.rules.value.terrains.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(terrain) => act(editing(hex, { terrain }))}
        />
      </div>
      <Sketch worksheet={worksheet} onOpen={setOpenId} />
      <Features hex={hex} onOpen={setOpenId} />
      <div class="panel stack">
        <TextField
          label="Notes"
          lines={2}
          placeholder="Write [[0902]] to link to a hex."
          value={hex.notes}
          command={(notes) => editing(hex, { notes })}
        />
        <HexLinks title="Links to" hexes={worksheet.links} />
        <HexLinks title="Linked from" hexes={worksheet.backlinks} />
      </div>
      <Preparation worksheet={worksheet} />
      <Dangers worksheet={worksheet} />
      <RareSettings worksheet={worksheet} />
      <Section title="Round about">
        <NeighbourLinks neighbours={worksheet.neighbours} />
        <div class="row">
          <a class="button" href={href('map', hex.label)}>
            <MapIcon /> Show on the map
          </a>
          <PlaceParty hex={hex} />
        </div>
      </Section>
      <Section title="History">
        <HexHistory hex={hex.label} />
      </Section>
      {open && <FeatureSheet key={open.id} worksheet={worksheet} feature={open} onClose={() => setOpenId(undefined)} />}
    </Page>
  );
}

function HexWorksheet({ label }: { label: HexLabel }): JSX.Element | null {
  const worksheet = useQuery('worksheet', { hex: label });
  const hasPrinted = useHasPrinted();
  if (!worksheet) return null;
  return (
    <>
      <div class={hasPrinted ? 'screen-only' : undefined}>
        <Editor worksheet={worksheet} />
      </div>
      {hasPrinted && (
        <div class="print-only">
          <PaperWorksheet worksheet={worksheet} />
        </div>
      )}
    </>
  );
}

export function WorksheetScreen({ path: [typed = view.party.value.hex] }: ScreenProps): JSX.Element {
  const label = parseLabel(typed);
  return label ? <HexWorksheet label={label} /> : <NoSuchHex typed={typed} />;
}
