import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groundOf } from '../../../core/hexes/terrain';
import { Section } from '../../kit/Page';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { Act } from '../../shared/forms/Act';
import { Result } from '../../shared/result/Result';
import { act, results } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { DieButtons } from './DieButtons';
import { EarlierRolls } from './EarlierRolls';
import { Favourites } from './Favourites';
import { Felt, isLooseRoll } from './Felt';
import { LazybonesSection } from './LazybonesSection';
import { Notation } from './Notation';
import { TableTray } from './TableTray';
import './dice.css';

const EVERY_N = Array.from({ length: 11 }, (_, value) => ({ value, label: String(value) }));

function Checks(): JSX.Element {
  const [n, setN] = useState(groundOf(view.hex.value, { rules: view.rules.value, campaign: view.campaign.value }).n);
  return (
    <Section title="Encounter checks">
      <div class="checks">
        <Select label="Encounter number (N)" value={n} options={EVERY_N} onChange={setN} />
        <Act request={{ type: 'check', activity: 'travel', n }} repeats>
          Travel check
        </Act>
        <Act request={{ type: 'check', activity: 'explore', n }} repeats>
          Exploring check
        </Act>
      </div>
    </Section>
  );
}

function OwnDice(): JSX.Element {
  const { ownDice, ownTableDice } = view.campaign.value;
  return (
    <div>
      <Switch
        label="Roll my own dice"
        hint="Hexwatch asks you for each face."
        checked={ownDice}
        onChange={(on) => act({ type: 'editCampaign', fields: { ownDice: on } })}
      />
      {ownDice && (
        <Switch
          label="Ask for table rolls too"
          checked={ownTableDice}
          onChange={(on) => act({ type: 'editCampaign', fields: { ownTableDice: on } })}
        />
      )}
    </div>
  );
}

/** Loose dice fall on the felt. Anything else that is rolled or played while Dice is open shows its card. */
function Latest(): JSX.Element {
  const [resultsAtFirst] = useState(results.peek());
  const events = view.card.value?.events ?? [];
  const roll = events.find(isLooseRoll);
  const isNew = results.value !== resultsAtFirst && events.length > 0;
  const showsCard = !roll && (isNew || events.some(({ kind }) => kind === 'roll' || kind === 'lazybones'));
  return (
    <div class="tray-top">
      <EarlierRolls />
      {/* A screen reader announces changes only to a region that was already there. */}
      <div class="tray-latest" aria-live="polite">
        {showsCard ? <Result /> : <Felt roll={roll} />}
      </div>
    </div>
  );
}

export function DiceScreen(): JSX.Element {
  return (
    <div class="tray">
      <h1 class="unseen">Dice</h1>
      <Latest />
      <div class="tray-controls stack">
        <div class="tray-dice">
          <DieButtons />
          <Notation />
          <Favourites />
        </div>
        <OwnDice />
        <TableTray />
        <Checks />
        <LazybonesSection />
      </div>
    </div>
  );
}
