import type { JSX } from 'preact';
import type { TraySettings } from '../../../core/records/tray';
import { Section } from '../../kit/Page';
import { Switch } from '../../kit/Switch';
import { LazybonesPcs } from '../../shared/result/Result';
import { LazybonesDiagram } from '../../shared/search/LazybonesDiagram';
import { SplitEditor, withAnother } from '../../shared/search/SplitEditor';
import { lazybonesPcs, lazybonesSplit, splitLazybones } from '../../shared/search/selection';
import { act, allSent } from '../../shared/session/send';
import { view } from '../../shared/session/view';

function set(fields: Partial<TraySettings>): Promise<boolean> {
  return act({ type: 'setLazybones', fields });
}

async function switchSplit(on: boolean): Promise<boolean> {
  // A number of PCs that has just been typed may still be on its way to the worker.
  await allSent();
  const pcs = lazybonesPcs.value;
  return splitLazybones(on ? withAnother([{ pcs }], pcs) : undefined);
}

export function LazybonesSection(): JSX.Element {
  const pcs = lazybonesPcs.value;
  const { plain, moving, spendsWatch } = view.tray.value;
  const split = lazybonesSplit.value;
  const onCard = view.card.value?.events.some(({ kind }) => kind === 'lazybones');
  return (
    <Section title="Lazybones">
      <div class="columns lazybones-top">
        <LazybonesDiagram />
        <div class="stack">
          {!onCard && <LazybonesPcs />}
          <small>Tap a subsection to choose it for the next roll. Dotted ones have been tried.</small>
        </div>
      </div>
      <div>
        <Switch
          label="Plain dice"
          hint="Nothing is added to either die."
          checked={plain}
          onChange={(on) => set({ plain: on })}
        />
        <Switch
          label="Moving content"
          hint="Its place is rolled every watch."
          checked={moving}
          onChange={(on) => set({ moving: on })}
        />
        <Switch label="Each roll spends a watch" checked={spendsWatch} onChange={(on) => set({ spendsWatch: on })} />
        <Switch label="Split the party" checked={split !== undefined} onChange={switchSplit} />
      </div>
      {split && <SplitEditor parties={split} pcs={pcs} grid={view.rules.value.grid} onChange={splitLazybones} />}
    </Section>
  );
}
