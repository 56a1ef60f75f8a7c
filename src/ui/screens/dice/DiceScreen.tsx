import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groundOf } from '../../../core/hexes/terrain';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { Result } from '../../shared/result/Result';
import { Act } from '../../shared/result/Underway';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { LazybonesSection } from './LazybonesSection';
import { Notation } from './Notation';
import { TableTray } from './TableTray';
import './dice.css';

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd30', 'd66', 'd100', '2d6'];
const EVERY_N = Array.from({ length: 11 }, (_, value) => ({ value, label: `N ${value}` }));

function Checks(): JSX.Element {
  const [n, setN] = useState(groundOf(view.hex.value, { rules: view.rules.value, campaign: view.campaign.value }).n);
  return (
    <div class="checks">
      <Select label="N" hideLabel value={n} options={EVERY_N} onChange={setN} />
      <Act request={{ type: 'check', activity: 'travel', n }} repeats>
        Travel check
      </Act>
      <Act request={{ type: 'check', activity: 'explore', n }} repeats>
        Exploring check
      </Act>
    </div>
  );
}

function OwnDice(): JSX.Element {
  const { ownDice, ownTableDice } = view.campaign.value;
  return (
    <div class="panel">
      <Switch
        label="Roll my own dice"
        hint="Hexwatch asks for each face, and does the rest."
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

export function DiceScreen(): JSX.Element {
  return (
    <div class="tray">
      <h1 class="unseen">Dice</h1>
      <Result />
      <div class="tray-controls">
        <div class="page stack">
          <div class="quick-dice">
            {DICE.map((notation) => (
              <Act key={notation} request={{ type: 'roll', notation }} repeats>
                {notation}
              </Act>
            ))}
          </div>
          <Notation />
          <Checks />
          <OwnDice />
          <LazybonesSection />
          <TableTray />
        </div>
      </div>
    </div>
  );
}
