import './files.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openPart } from '../../../core/common/words';
import type { Export } from '../../../worker/files/exporting';
import { PlayersPreview } from '../players/PlayersPreview';
import { makePage } from '../players/page/make-page';
import { SaveSheet } from '../saves/SaveSheet';
import { ask, useUnmountSignal } from '../session/ask';
import { view } from '../session/view';

export interface Offer {
  title: string;
  format: string;
  /** What follows the campaign's name in the file's. */
  ending: string;
  about: string;
  wanted: Export;
}

const TYPES: Record<string, string> = { csv: 'text/csv', txt: 'text/plain', md: 'text/markdown', html: 'text/html' };

async function make({ wanted, ending }: Offer, progress: (share: number) => void, signal: AbortSignal): Promise<File> {
  const stem = openPart(view.campaign.value.name)
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim()
    .slice(0, 60)
    .replaceAll(' ', '-');
  const type = TYPES[ending.split('.').at(-1) ?? ''];
  // The players' page is written here and not in the worker, because it draws with the map's own art.
  const content = await (type === TYPES.html
    ? makePage(progress, signal)
    : ask('exportText', wanted, progress, signal));
  return new File([content], `${stem || 'campaign'}-${ending}`, { type });
}

function OfferSheet({ offer, onClose }: { offer: Offer; onClose(): void }): JSX.Element {
  const { title, about, wanted } = offer;
  const signal = useUnmountSignal();
  return (
    <SaveSheet
      title={title}
      edition={view.revision.value}
      make={(progress) => make(offer, progress, signal)}
      onClose={onClose}
    >
      <p class="soft">{about}</p>
      {'audience' in wanted && wanted.audience === 'players' && <PlayersPreview of={wanted} />}
    </SaveSheet>
  );
}

export function ExportButtons({ offers }: { offers: readonly Offer[] }): JSX.Element {
  const [chosen, setChosen] = useState<Offer>();
  return (
    <div class="files-offers">
      {offers.map((offer) => (
        <button key={offer.title} type="button" onClick={() => setChosen(offer)}>
          {offer.title} <small>{offer.format}</small>
        </button>
      ))}
      {chosen && <OfferSheet offer={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}
