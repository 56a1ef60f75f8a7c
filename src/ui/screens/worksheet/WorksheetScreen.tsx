import { ChevronLeft, ChevronRight, Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { HexLabel } from '../../../core/geometry/hex';
import type { Stretch } from '../../../core/geometry/roads';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { typeIn, useKeys } from '../../kit/keys';
import { replaceRoute, type ScreenProps } from '../../kit/route';
import { NoSuchHex } from '../../shared/hexes/NoSuchHex';
import { KeysSheet } from '../../shared/keys/KeysSheet';
import { Backlinks } from '../../shared/notebook/Backlinks';
import { TextEditor } from '../../shared/notebook/TextEditor';
import { PaperWorksheet } from '../../shared/print/PaperWorksheet';
import { ask, useQuery, useSettledQuery } from '../../shared/session/ask';
import { addressedLabel, titleText } from '../../shared/session/labels';
import { view } from '../../shared/session/view';
import { FeatureSheet } from './FeatureSheet';
import { Features } from './Features';
import { Folds } from './Folds';
import { Heading } from './Heading';
import { editing } from './HexSettings';
import { Sketch } from './Sketch';
import './worksheet.css';

/** It stays true, because phones go on laying out the page after `afterprint`, whenever the paper size is changed. */
function useHasPrinted(): boolean {
  const [hasPrinted, setHasPrinted] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => setHasPrinted(true);
    addEventListener('beforeprint', note, listening);
    matchMedia('print').addEventListener('change', note, listening);
    return () => listening.abort();
  }, []);
  return hasPrinted;
}

/** It stays from hex to hex. Whatever holds a draft of one hex's text is given that hex as its key. */
function Editor({ worksheet, ways }: { worksheet: OnScreen; ways: Stretch[] }): JSX.Element {
  const { hex } = worksheet;
  const [openId, setOpenId] = useState<string>();
  const [sheetId, setSheetId] = useState<string>();
  const [enlarged, setEnlarged] = useState(false);
  const notes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setOpenId(undefined);
    setSheetId(undefined);
  }, [hex.label]);
  const inSheet = hex.features.find(({ id }) => id === sheetId);
  return (
    <>
      <div onFocusIn={() => setOpenId(undefined)}>
        <Heading
          {...{ worksheet, ways, enlarged }}
          onEnlarge={() => setEnlarged(!enlarged)}
          onNamed={() => typeIn(notes.current)}
        />
        {enlarged && <Sketch key={hex.label} worksheet={worksheet} ways={ways} onOpen={setSheetId} />}
        <div ref={notes} class="worksheet-notes">
          <TextEditor
            key={hex.label}
            label="Notes"
            hideLabel
            placeholder="Notes. Type [[ for a link."
            value={hex.notes}
            command={(notes) => editing(hex, { notes })}
          />
        </div>
      </div>
      <Features key={hex.label} hex={hex} openId={openId} onOpen={setOpenId} onMore={setSheetId} />
      <Backlinks key={`to ${hex.label}`} to={{ hex: hex.label }} />
      <Folds worksheet={worksheet} />
      {inSheet && <FeatureSheet worksheet={worksheet} feature={inSheet} onClose={() => setSheetId(undefined)} />}
    </>
  );
}

function KeysButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="icon quiet"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        onClick={() => setOpen(true)}
      >
        <Keyboard />
      </button>
      {open && <KeysSheet onClose={() => setOpen(false)} />}
    </>
  );
}

type Way = 'previous' | 'next';

const CHEVRONS = { previous: <ChevronLeft />, next: <ChevronRight /> };

function HexWorksheet({ label }: { label: HexLabel }): JSX.Element | null {
  const surroundings = useSettledQuery('surroundings', { hex: label });
  const around = surroundings?.label === label ? surroundings : undefined;
  // The hexes before and after are kept in hand, so that a step to one loses none of the keystrokes that follow it.
  const inHand = useQuery('worksheetsInHand', { hexes: around ? [label, around.previous, around.next] : [label] });
  const held = (wanted: HexLabel | undefined): OnScreen | undefined => inHand?.find(({ hex }) => hex.label === wanted);
  // Until any other hex arrives, the last one stays on screen.
  const worksheet = held(label) ?? inHand?.[0];
  const shown = worksheet?.hex.label;
  const hasPrinted = useHasPrinted();
  const ways = surroundings?.label === shown ? surroundings?.ways : undefined;
  const editor = useMemo(() => worksheet && <Editor worksheet={worksheet} ways={ways ?? []} />, [worksheet, ways]);

  const page = useRef<HTMLDivElement>(null);
  const toBeNamed = useRef<HexLabel>(undefined);
  useLayoutEffect(() => {
    page.current?.closest('main')?.scrollTo(0, 0);
    if (shown && toBeNamed.current === shown) typeIn(page.current);
    toBeNamed.current = undefined;
  }, [shown]);

  async function step(way: Way, naming = false): Promise<void> {
    const to = (around ?? (await ask('surroundings', { hex: label })))[way];
    toBeNamed.current = naming ? to : undefined;
    replaceRoute('hex', to);
  }
  useKeys({
    j: () => step('next'),
    k: () => step('previous'),
    'Mod+Enter': () => step('next', true),
    'Mod+Shift+Enter': () => step('previous', true),
    e: () => typeIn(page.current),
  });

  if (!worksheet) return null;
  const titleAt = (way: Way): string => {
    const beside = held(around?.[way]);
    return beside ? titleText(beside.hex) : '';
  };
  return (
    <>
      <div ref={page} class={hasPrinted ? 'worksheet screen-only' : 'worksheet'} tabIndex={-1}>
        {editor}
      </div>
      <nav class="worksheet-steps screen-only" aria-label="Hexes in order">
        <button
          type="button"
          class="quiet worksheet-step"
          aria-keyshortcuts="K"
          data-repeats
          onClick={() => step('previous')}
        >
          {CHEVRONS.previous} <span class="unseen">Previous hex </span> <span>{titleAt('previous')}</span>
        </button>
        <KeysButton />
        <button
          type="button"
          class="quiet worksheet-step"
          aria-keyshortcuts="J"
          data-repeats
          onClick={() => step('next')}
        >
          <span class="unseen">Next hex </span> <span>{titleAt('next')}</span> {CHEVRONS.next}
        </button>
      </nav>
      {hasPrinted && surroundings && (
        <div class="print-only">
          <PaperWorksheet worksheet={{ ...worksheet, ...surroundings.onPaper }} />
        </div>
      )}
    </>
  );
}

export function WorksheetScreen({ path: [typed = view.party.value.hex] }: ScreenProps): JSX.Element {
  const label = addressedLabel(typed);
  return label ? <HexWorksheet label={label} /> : <NoSuchHex typed={typed} />;
}
