import './preview.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withoutLinks } from '../../../core/common/link-syntax';
import { counted, grouped } from '../../../core/common/words';
import { writeLabel } from '../../../core/geometry/label-style';
import type { KnownHex } from '../../../core/players/player-view';
import type { Tickable } from '../../../core/players/ticks';
import { sayKnownHex } from '../../../core/wording/handout';
import type { HandoutOf, PreviewSizes } from '../../../worker/files/handout';
import { Switch } from '../../kit/Switch';
import { RichText } from '../notebook/RichText';
import { ask, useQuery } from '../session/ask';
import { act } from '../session/send';
import { CopyButton } from './CopyButton';

const AT_FIRST: PreviewSizes = { tickables: 8, days: 6, hexes: 12 };
const AT_A_TIME = 50;

function tick(tickables: readonly Tickable[], ticked: boolean): Promise<boolean> {
  return act({ type: 'tick', ticks: tickables.map(({ tick }) => tick), ticked });
}

function Words({ text }: { text: string }): JSX.Element {
  return <RichText text={withoutLinks(text)} dice={false} />;
}

function HexEntry({ hex, label }: { hex: KnownHex; label: string }): JSX.Element {
  return (
    <div>
      <h4>
        {label} <small>{sayKnownHex(hex)}</small>
      </h4>
      {hex.features.map(({ name, description }, index) => (
        <p key={index}>
          <b>{name || 'Something found'}</b> {description}
        </p>
      ))}
    </div>
  );
}

/** What the players will get in any file made for them, and the ticks that add to it. It goes inside a SaveSheet. */
export function PlayersPreview({ of }: { of: HandoutOf }): JSX.Element | null {
  const [most, setMost] = useState(AT_FIRST);
  const preview = useQuery('handoutPreview', { of, most });
  useEffect(() => () => void ask('closeHandout', undefined).catch(() => undefined), []);
  if (!preview) return null;
  const { title, labelStyle, parties, pages, tickables, unticked, reports, hexes, totals } = preview;
  const waiting = tickables.filter(({ ticked }) => !ticked);

  const more = (list: keyof PreviewSizes, label: string): JSX.Element | false =>
    totals[list] > most[list] && (
      <button type="button" onClick={() => setMost({ ...most, [list]: most[list] + AT_A_TIME })}>
        {label} <small>{grouped(totals[list] - most[list])} more</small>
      </button>
    );

  return (
    <>
      {tickables.length > 0 && (
        <section class="preview-private" aria-label="Private until ticked">
          <h3>Private until ticked</h3>
          <small aria-live="polite">
            These words are your own, or from your tables. Kept back: {grouped(unticked)} of {grouped(totals.tickables)}
            .
          </small>
          {tickables.map((each) => (
            <Switch
              key={JSON.stringify(each.tick)}
              label={each.words}
              hint={each.where}
              checked={each.ticked}
              onChange={(ticked) => tick([each], ticked)}
            />
          ))}
          <div class="row">
            {tickables.length > 1 && (
              <button type="button" onClick={() => tick(waiting[0] ? waiting : tickables, waiting.length > 0)}>
                {waiting[0] ? 'Tick' : 'Untick'} these {tickables.length}
              </button>
            )}
            {more('tickables', 'Earlier')}
          </div>
        </section>
      )}
      <section class="preview-paper" aria-label="What the players get">
        <small>What the players get{reports.length > 1 && ', latest report first'}</small>
        <h3>{title}</h3>
        {parties.map(({ name, hex }, index) => (
          <p key={index}>
            <b>{name}</b> at {writeLabel(hex, labelStyle)}
          </p>
        ))}
        {reports.length === 0 && <p>Nothing from the log.</p>}
        {reports.map(({ title, days, text }, index) => (
          <div key={index} class="stack">
            <h3>{title}</h3>
            {days.map(({ title, weather, paragraphs }) => (
              <div key={title}>
                <h4>{title}</h4>
                <Words text={[weather || [], paragraphs].flat().join('\n\n')} />
              </div>
            ))}
            <CopyButton text={text} />
          </div>
        ))}
        {more('days', 'Earlier days')}
        {pages.map(({ anchor, title, text }) => (
          <div key={anchor}>
            <h3>{title}</h3>
            <Words text={text} />
          </div>
        ))}
        {hexes.length > 0 && (
          <h3>
            The land we know <small>{counted(totals.hexes, 'hex', 'hexes')}</small>
          </h3>
        )}
        {hexes.map((hex) => (
          <HexEntry key={hex.label} hex={hex} label={writeLabel(hex.label, labelStyle)} />
        ))}
        {more('hexes', 'Other hexes')}
      </section>
    </>
  );
}
