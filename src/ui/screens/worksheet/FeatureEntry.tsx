import { Ellipsis, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { FeatureFields } from '../../../core/commands/feature';
import { capitalised } from '../../../core/common/words';
import type { HexLabel } from '../../../core/geometry/hex';
import { subsectionAt, subsectionsOf } from '../../../core/geometry/subsections';
import type { Feature } from '../../../core/records/hex';
import { typeIn } from '../../kit/keys';
import { Switch } from '../../kit/Switch';
import { FeatureMark } from '../../shared/diagram/FeatureMark';
import { KINDS, nameOf } from '../../shared/hexes/describing';
import { WordSelect } from '../../shared/hexes/WordSelect';
import { TextEditor } from '../../shared/notebook/TextEditor';
import { act, type Request, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { NameField } from './NameField';

/** A feature that has been begun on the page. It is saved by the first thing that is typed or chosen. */
export interface Unwritten {
  id: string;
  concealed: boolean;
}

interface Props {
  hex: HexLabel;
  feature: Feature | Unwritten;
  /** The open feature shows its empty fields and its lists. */
  open: boolean;
  onOpen(): void;
  onMore(): void;
}

const LISTED_SCORES = Array.from({ length: 12 }, (_, index) => index + 1);

/** "Subsection 5 · hidden, concealment 8" */
function factsOf({ point, status, concealment, moves, own, ticked }: Feature): string {
  const unfound = concealment > 0 ? `hidden, concealment ${concealment}` : 'not yet seen';
  return [
    `Subsection ${subsectionAt(point, view.rules.value.grid)}`,
    status === 'hidden' ? unfound : status,
    moves && 'moving',
    own && !ticked && 'private until ticked',
  ]
    .filter(Boolean)
    .join(' · ');
}

function Lists({ hex, feature }: { hex: HexLabel; feature: Feature }): JSX.Element {
  const { grid } = view.rules.value;
  const which = { hex, id: feature.id };
  const scores = [...new Set([0, ...LISTED_SCORES, feature.concealment])];
  return (
    <>
      <WordSelect
        label="Kind"
        value={feature.kind}
        options={KINDS.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(kind) => act({ type: 'editFeature', ...which, fields: { kind } })}
      />
      <WordSelect
        label="Subsection"
        value={subsectionAt(feature.point, grid)}
        options={subsectionsOf(grid).map((value) => ({ value, label: `Subsection ${value}` }))}
        onChange={(subsection) => act({ type: 'placeInSubsection', ...which, subsection })}
      />
      <WordSelect
        label="Concealment"
        value={feature.concealment}
        options={scores.map((value) => ({ value, label: value > 0 ? `Concealment ${value}` : 'In plain sight' }))}
        onChange={(concealment) => act({ type: 'editFeature', ...which, fields: { concealment } })}
      />
    </>
  );
}

export function FeatureEntry({ hex, feature, open, onOpen, onMore }: Props): JSX.Element {
  const { id } = feature;
  const saved = 'name' in feature ? feature : undefined;
  const { name = '', description = '', notes = '' } = saved ?? {};
  const edit = (fields: FeatureFields): Request =>
    'name' in feature ? { type: 'editFeature', hex, id, fields } : { type: 'writeNewFeature', hex, ...feature, fields };

  const entry = useRef<HTMLElement>(null);
  const seen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (saved) return;
    typeIn(entry.current);
    entry.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const wordless = useRef(false);
  wordless.current = saved !== undefined && `${name}${description}${notes}`.trim() === '';
  useEffect(() => () => void (open && wordless.current && send({ type: 'discardBlankFeature', hex, id })), [open]);

  // Opening one feature closes another, which moves the text. Under a pointer that waits until the click is over.
  const pressed = useRef(false);
  function onClick(): void {
    pressed.current = false;
    onOpen();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the focus opens it too.
    <article
      ref={entry}
      class="feature-entry"
      aria-label={saved ? nameOf(saved) : 'New feature'}
      data-open={open}
      tabIndex={-1}
      onPointerDown={() => (pressed.current = true)}
      onPointerCancel={() => (pressed.current = false)}
      onFocusIn={() => pressed.current || onOpen()}
      onInput={onClick}
      onClick={onClick}
    >
      {saved && (
        <span class="feature-kind" role="img" aria-label={capitalised(saved.kind)} title={capitalised(saved.kind)}>
          <FeatureMark
            kind={saved.kind}
            status={saved.status === 'hidden' && !saved.concealment ? 'found' : saved.status}
          />
        </span>
      )}
      <div class="feature-title">
        <NameField
          label="Feature name"
          placeholder={open ? 'Feature name' : saved ? nameOf(saved) : ''}
          value={name}
          command={(name) => edit({ name })}
          onEnter={() => typeIn(seen.current)}
        />
      </div>
      {(open || description) && (
        <div ref={seen} class="feature-seen">
          <TextEditor
            label="What the players see"
            hideLabel
            marksSecret
            placeholder="What the players see"
            value={description}
            command={(description) => edit({ description })}
          />
        </div>
      )}
      {(open || notes) && (
        <div class="feature-secret secret">
          <EyeOff />
          <TextEditor
            label="For the referee"
            hideLabel
            placeholder="For the referee"
            value={notes}
            command={(notes) => edit({ notes })}
          />
        </div>
      )}
      {open && saved?.own && (
        <Switch
          label="Let the players read this"
          hint="These words came from your own tables. Until then the players have “Something found”."
          checked={saved.ticked ?? false}
          onChange={(ticked) => act({ type: 'tick', ticks: [{ hex, feature: id }], ticked })}
        />
      )}
      <div class="feature-foot">
        {open && saved && <Lists hex={hex} feature={saved} />}
        {saved && (
          <button type="button" class="quiet feature-more" onClick={onMore}>
            <span class="unseen">{`Edit ${nameOf(saved)} `}</span>
            {open ? <Ellipsis /> : factsOf(saved)}
          </button>
        )}
      </div>
    </article>
  );
}
