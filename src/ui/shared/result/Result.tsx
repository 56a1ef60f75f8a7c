import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../core/records/log';
import { Choices } from '../../kit/Choices';
import { lazy } from '../../kit/lazy';
import { route } from '../../kit/route';
import { Act } from '../forms/Act';
import { NumberField } from '../forms/NumberField';
import { lazybones, lazybonesPcs } from '../search/selection';
import { act } from '../session/send';
import { view } from '../session/view';
import { TIME_CATEGORIES } from '../time/categories';
import { CardText } from './CardText';
import { PassageText, Secrets } from './PassageText';
import { latestOf, notesOn, passageOfFeature } from './passages';
import { Lost, Underway, Waiting } from './Underway';
import './result.css';

const ExplanationSheet = lazy(async () => (await import('./ExplanationSheet')).ExplanationSheet);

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
        <button type="button" class="plain" onClick={() => lazybones(true)}>
          New hex
        </button>
        {kinds.includes('passed') ? (
          <button type="button" class="plain" disabled>
            Watch spent
          </button>
        ) : (
          <Act request={{ type: 'spendWatch' }} look="plain">
            Spend the watch
          </Act>
        )}
        <LazybonesPcs hideLabel />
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

const NOTHING_YET = <p class="soft">Whatever you roll is shown here, and kept in the log.</p>;

/** Before anything has been played, the card describes the hex where the party stands, if it is written up. */
function Beginning({ empty }: Pick<Props, 'empty'>): JSX.Element {
  const hex = view.hex.value;
  const passages = hex.features.filter(({ status }) => status !== 'hidden').map(passageOfFeature);
  return (
    <>
      {passages.length > 0 ? passages.map((passage, index) => <PassageText key={index} {...passage} />) : empty}
      <Secrets of={[...notesOn(hex), ...passages]} />
    </>
  );
}

interface Props {
  blank?: boolean;
  /** Stands in for a card when there is none. */
  empty?: ComponentChildren;
  /** Goes above the card, on the same panel. */
  above?: ComponentChildren;
  /** Go below the card's dice. */
  children?: ComponentChildren;
}

/** The latest card. */
export function Result({ blank, empty, above, children }: Props): JSX.Element {
  const [explained, setExplained] = useState<Card>();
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
    const hasMore =
      currentTarget.scrollHeight > currentTarget.clientHeight || currentTarget.querySelector('.secret p + p');
    setUnfolded(hasMore && !isUnfolded ? (card ?? 'no card') : undefined);
  }

  // A screen reader announces changes only to a region that was already there.
  if (blank) return <div role="status" aria-label="Result" />;
  const onPlay = route.value.length === 0;
  const justDice = card?.events.every(({ kind }) => kind === 'lazybones' || kind === 'roll');
  const controls = cardControls();
  const { activity, crossing, journey, met } = view.party.value;
  // A short screen has no room to hold it in sight beside other controls, or under an encounter's words.
  const pinsWaiting = !(controls || activity || crossing || journey || met.length > 0);
  return (
    <>
      <div class={isUnfolded ? 'result unfolded' : 'result'}>
        {above}
        <div class="result-card" role="status" aria-label="Result">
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
              <CardText card={card} onExplain={() => setExplained(card)} />
            ) : empty ? (
              <Beginning empty={empty} />
            ) : (
              NOTHING_YET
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
      </div>
      {card && explained === card && (
        <ExplanationSheet events={latestOf(card.events)} onClose={() => setExplained(undefined)} />
      )}
    </>
  );
}
