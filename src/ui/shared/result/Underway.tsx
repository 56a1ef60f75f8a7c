import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { listed } from '../../../core/common/words';
import type { HexLabel } from '../../../core/geometry/hex';
import type { Activity, Party } from '../../../core/records/party';
import { formatDuration, formatTime, staysAtSite, travelMinutesLeft } from '../../../core/time/clock';
import { isInTheDark } from '../../../core/time/supplies';
import { Act } from '../forms/Act';
import { labelText } from '../session/labels';
import { act } from '../session/send';
import { view } from '../session/view';

function endOf(journey: readonly HexLabel[]): string {
  return journey.slice(-1).map(labelText).join();
}

function toGo(activity: Activity, { clock, crossing, journey }: Party): string {
  const time = (minutes: number): string => `${formatDuration(minutes)} to go`;
  switch (activity.kind) {
    case 'travel':
      return activity.to ? `on to ${labelText(activity.to)}` : time(crossing?.owed ?? 0);
    case 'journey':
      return journey ? `on to ${endOf(journey)}` : time(crossing?.owed ?? 0);
    case 'night':
      return time(activity.until - clock);
    case 'explore':
      return activity.untilSomething ? 'explore on' : time(activity.left);
    default:
      return activity.left > 0 ? time(activity.left) : 'another watch';
  }
}

export function Waiting(): JSX.Element | null {
  const { waiting, site } = view.party.value;
  const [first] = waiting;
  if (!first || site) return null;
  return (
    <div class="row">
      <b class="grow warn waiting">Waiting: {listed(waiting.map(({ due }) => formatTime(due)))}</b>
      <div class="row">
        <Act request={{ type: 'meetNow', id: first.id }}>Now</Act>
        <button
          type="button"
          class="icon"
          aria-label={`Cancel the encounter due at ${formatTime(first.due)}`}
          onClick={() => act({ type: 'cancelWaiting', id: first.id })}
        >
          <X />
        </button>
      </div>
    </div>
  );
}

/** What is unfinished, with the ways to go on. */
export function Underway(): JSX.Element | null {
  const party = view.party.value;
  const { activity, crossing, site } = party;
  // A lost party that thinks it has arrived has nowhere to go on to until it is set right.
  const journey = party.journey?.some((hex) => hex !== (party.believed ?? party.hex)) ? party.journey : undefined;
  const turnBack = crossing?.from && <Act request={{ type: 'turnBack' }}>Turn back</Act>;
  const lights = party.supplies.filter(({ burns, amount }) => burns && amount > 0);
  const light = lights.find(({ inUse }) => inUse) ?? lights[0];
  if (site && !(activity && staysAtSite(activity))) {
    return (
      <div class="row">
        <small class="grow">
          {`${site.name || 'At a site'}: ${formatDuration(party.clock - site.since)}`}
          {isInTheDark(party) && <b class="warn"> · In&nbsp;the&nbsp;dark</b>}
        </small>
        {light && (
          <Act request={{ type: 'editSupply', id: light.id, fields: { inUse: !light.inUse } }}>
            {light.inUse ? 'Put out' : 'Light'}
          </Act>
        )}
        <Act request={{ type: 'leaveSite' }}>Come out</Act>
        <Act request={{ type: 'passTime', by: 'turn' }} look="primary" repeats>
          +1 turn
        </Act>
      </div>
    );
  }
  const isTravelling = activity?.kind === 'journey' || activity?.kind === 'travel';
  if (isTravelling && travelMinutesLeft(party, view.rules.value) === 0) {
    return (
      <div class="row">
        <Act request={{ type: 'stop' }}>Stop</Act>
        {party.met.length > 0 && turnBack}
        <Act request={{ type: 'continue' }}>Continue · push on</Act>
        <Act request={{ type: 'rest', until: 'dawn' }} look="primary">
          Camp until dawn
        </Act>
      </div>
    );
  }
  if (!activity && !journey && !crossing) return null;
  return (
    <div class="row onward">
      {activity ? (
        <Act request={{ type: 'stop' }}>Stop</Act>
      ) : (
        journey && <Act request={{ type: 'endJourney' }}>End journey</Act>
      )}
      {turnBack}
      {activity ? (
        <Act request={{ type: 'continue' }} look="primary">
          Continue <small>{toGo(activity, party)}</small>
        </Act>
      ) : journey ? (
        <Act request={{ type: 'journey' }} look="primary">{`On to ${endOf(journey)}`}</Act>
      ) : (
        <Act request={{ type: 'finishCrossing' }}>{`Finish crossing · ${formatDuration(crossing?.owed ?? 0)}`}</Act>
      )}
    </div>
  );
}

export function Lost(): JSX.Element | null {
  const { believed } = view.party.value;
  return believed ? (
    <div class="row">
      <small class="grow warn">They think this is {labelText(believed)}</small>
      <Act request={{ type: 'findTheWay' }}>Set them right</Act>
    </div>
  ) : null;
}
