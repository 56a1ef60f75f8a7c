import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../core/records/log';
import { Choices } from '../../kit/Choices';
import { route } from '../../kit/route';
import { NumberField } from '../forms/NumberField';
import { lazybones, lazybonesPcs } from '../search/selection';
import { act } from '../session/send';
import { view } from '../session/view';
import { TIME_CATEGORIES } from '../time/categories';
import { Happenings } from './Happenings';
import { Act, Lost, Underway, Waiting } from './Underway';
import './result.css';

const COUNT_AS = TIME_CATEGORIES.filter(({ value }) => value !== 'site');

export function LazybonesPcs({ hideLabel }: { hideLabel?: boolean }): JSX.Element {
  return (
    <NumberField
      label="PCs"
      hideLabel={hideLabel}
      steps
      least={1}
      value={lazybonesPcs.value}
      command={(count) => ({ type: 'setLazybones', fields: { pcs: count } })}
    />
  );
}

function cardControls(): JSX.Element | null {
  const kinds = view.card.value?.events.map(({ kind }) => kind) ?? [];
  const { activity, byHand, site } = view.party.value;
  // While Lazybones' watch is broken off, Stop and Continue take the place of its controls.
  if (activity?.kind === 'lazybones' && kinds.includes('search')) return null;
  if (kinds.includes('lazybones')) {
    return (
      <div class="row lazybones-controls">
        <LazybonesPcs hideLabel />
        <button type="button" onClick={() => lazybones(true)}>
          New hex
        </button>
        {kinds.includes('passed') ? (
          <button type="button" disabled>
            Watch spent
          </button>
        ) : (
          <Act request={{ type: 'spendWatch' }}>Spend the watch</Act>
        )}
      </div>
    );
  }
  if (!kinds.includes('passed') || !byHand || site) return null;
  return (
    <Choices
      label="Count that time as"
      hideLabel
      value={byHand.doing}
      options={COUNT_AS}
      onChange={(doing) => act({ type: 'countAs', doing })}
    />
  );
}

/** The latest card. `children` go below its words. */
export function Result({ blank, children }: { blank?: boolean; children?: ComponentChildren }): JSX.Element {
  const card = view.card.value;
  const [unfolded, setUnfolded] = useState<Card | 'no card'>();
  const isUnfolded = unfolded === (card ?? 'no card');
  const scrolled = useRef<HTMLElement>(undefined);
  // Scrolling forces a layout, so it is done only when there is a scroll to take back.
  useLayoutEffect(() => {
    scrolled.current?.scrollTo(0, 0);
    scrolled.current = undefined;
  }, [card]);

  function fold({ target, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    if (target instanceof Element && target.closest('a, button, [role=button]')) return;
    setUnfolded(
      currentTarget.scrollHeight > currentTarget.clientHeight && !isUnfolded ? (card ?? 'no card') : undefined,
    );
  }

  // A screen reader announces changes only to a region that was already there.
  if (blank) return <div role="status" aria-label="Result" />;
  const onPlay = route.value.length === 0;
  const justDice = card?.events.every(({ kind }) => kind === 'lazybones' || kind === 'roll');
  const controls = cardControls();
  const { activity, crossing, journey } = view.party.value;
  // A short screen has room for two rows of controls only while Continue takes the actions' place.
  const pinsWaiting = !controls && (activity !== undefined || !(crossing || journey));
  return (
    <div class={isUnfolded ? 'result unfolded' : 'result'} role="status" aria-label="Result">
      {/* biome-ignore lint/a11y: it takes focus so that a keyboard can scroll it, which does the tap's job. */}
      <div
        class="result-words"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: as above.
        tabIndex={0}
        onClick={fold}
        onScroll={({ currentTarget }) => {
          scrolled.current = currentTarget;
        }}
      >
        {card ? (
          <Happenings card={card} />
        ) : (
          <>
            <h2>Ready to set out</h2>
            <p class="soft">
              {!onPlay
                ? 'Whatever you roll is shown here, and kept in the log.'
                : 'Tap a neighbour to travel, or Search to comb this hex. With a paper map, just tap Lazybones.'}
            </p>
          </>
        )}
        {!pinsWaiting && <Waiting />}
        <Lost />
        {children}
      </div>
      <div class="result-controls" aria-live="off">
        {controls}
        {pinsWaiting && <Waiting />}
        {(onPlay || !justDice) && <Underway />}
      </div>
    </div>
  );
}
