import { Percent, Split } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, sentence, splitSecret } from '../../../core/common/words';
import { formatDuration } from '../../../core/time/clock';
import { Field } from '../../kit/Field';
import { LinkRow } from '../../kit/Page';
import { href } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { toast } from '../../kit/toast';
import { useSubmit } from '../../shared/forms/submit';
import { NoteWriter } from '../../shared/log/NoteWriter';
import { Secret } from '../../shared/result/Secret';
import { selected } from '../../shared/search/selection';
import { labelText, typedLabel } from '../../shared/session/labels';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { openSheet } from './sheets';

const HOURS = [2, 3, 4, 6, 8];

function PlaceParty({ onClose }: { onClose(): void }): JSX.Element {
  const [hex, setHex] = useState('');
  const { error, submit } = useSubmit(() => ({ type: 'placeParty', hex: typedLabel(hex) ?? hex }), onClose);

  return (
    <form onSubmit={submit}>
      <Field label="Move to a hex, with no rolls or time" error={error}>
        {(control) => (
          <div class="inline">
            <input
              {...control}
              placeholder={labelText(view.hex.value.label)}
              autocomplete="off"
              value={hex}
              onInput={(e) => setHex(e.currentTarget.value)}
            />
            <button type="submit">Place party</button>
          </div>
        )}
      </Field>
    </form>
  );
}

export function MoreSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [{ pcs, site, sign }, hex] = [view.party.value, view.hex.value];
  const activities = view.rules.value.activities.filter(({ name }) => !view.takenOver.value.includes(name));
  const next = sign && splitSecret(sign.text);
  const sites = hex.features.filter(({ name, status, kind }) => name && status !== 'hidden' && kind !== 'landmark');

  function action(request: Request, text: string, name?: string): JSX.Element {
    const start = (): void => {
      onClose();
      void act(request);
    };
    return (
      <button key={text} type="button" aria-label={name} onClick={start}>
        {text}
      </button>
    );
  }

  function noted(): void {
    onClose();
    toast('The note is in the log');
  }

  const soFar = [
    counted(pcs, 'PC'),
    hex.minutesExplored && `explored ${formatDuration(hex.minutesExplored)}`,
    hex.minutesSearched && `searched ${formatDuration(hex.minutesSearched)}`,
  ];
  return (
    <Sheet title="More" onClose={onClose}>
      <NoteWriter onAdded={noted} />
      <fieldset class="field">
        <legend>{`In this hex: ${soFar.filter(Boolean).join(' · ')}`}</legend>
        <div class="row">
          <button type="button" onClick={() => openSheet('odds')}>
            <Percent /> Odds
          </button>
          <button type="button" onClick={() => openSheet('split')}>
            <Split /> Split
          </button>
        </div>
      </fieldset>
      {activities.length > 0 && (
        <fieldset class="field">
          <legend>Other activities</legend>
          <div class="row">{activities.map(({ name }) => action({ type: 'activity', name }, name))}</div>
        </fieldset>
      )}
      <fieldset class="field">
        <legend>Explore for</legend>
        <div class="row">
          {HOURS.map((hours) => action({ type: 'explore', hours }, `${hours} h`, `Explore for ${hours} hours`))}
        </div>
      </fieldset>
      {action({ type: 'explore' }, 'Explore until something happens')}
      {action(
        { type: 'search', parties: [{ pcs, subsection: selected.value }], untilFound: true },
        'Search until found, or until dusk',
      )}
      {!site && (
        <fieldset class="field">
          <legend>Keep time in {view.rules.value.turnMinutes}-minute turns</legend>
          <div class="row">
            {sites.map(({ name }) => action({ type: 'enterSite', name }, `Enter ${name}`))}
            {action({ type: 'enterSite', name: '' }, 'Enter a site')}
          </div>
        </fieldset>
      )}
      <div class="row">
        {action({ type: 'meetNow' }, 'Roll an encounter now')}
        {action({ type: 'hearRumour' }, 'Hear a rumour')}
      </div>
      {next && <Secret about="After the last sign, they meet" text={`${sentence(next.seen)} ${next.notes}`} />}
      <PlaceParty onClose={onClose} />
      <div class="panel stack">
        <LinkRow to={href('notebook')} title="Notebook" />
        <LinkRow to={href('party')} title="Party" />
        <LinkRow to={href('supplies')} title="Supplies and timers" />
      </div>
    </Sheet>
  );
}
