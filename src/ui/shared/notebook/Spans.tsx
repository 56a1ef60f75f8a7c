import './text.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Link, linksIn } from '../../../core/common/link-syntax';
import { type Span, spansOf } from '../../../core/common/markup';
import type { LinkEnd } from '../../../worker/queries/notebook';
import { href, route } from '../../kit/route';
import { useSettledQuery } from '../session/ask';
import { labelText, typedLabel } from '../session/labels';
import { act } from '../session/send';
import { view } from '../session/view';
import { openedPage } from './opened-page';

/** How a text's spans are shown. */
export interface Showing {
  ends: ReadonlyMap<string, LinkEnd | null> | undefined;
  dice: boolean;
  /** −1 leaves links, dice and boxes out of the order of Tab. */
  tabIndex?: number | undefined;
}

interface EndsProps {
  text: string;
  children(ends: Showing['ends']): JSX.Element;
}

function AskedEnds({ targets, children }: { targets: string[] } & Pick<EndsProps, 'children'>): JSX.Element {
  return children(useSettledQuery('linkEnds', { targets }));
}

/** Finds where a text's links lead. A text without any asks the worker nothing. */
export function WithLinkEnds({ text, children }: EndsProps): JSX.Element {
  const targets = [...new Set(linksIn(text).map(({ target }) => target))];
  return targets.length > 0 ? <AskedEnds targets={targets}>{children}</AskedEnds> : children(undefined);
}

function LinkTo({ link: { target, words }, showing }: { link: Link; showing: Showing }): JSX.Element {
  const { ends, tabIndex } = showing;
  const end = ends?.get(target);
  const hex = end ? end.kind === 'hex' && end.id : typedLabel(target);
  if (hex) {
    const [name, label] = [words ?? end?.name, labelText(hex)];
    return (
      <a class="text-link" href={href('hex', hex)} tabIndex={tabIndex}>
        {name || label}
        {name && <small>&nbsp;{label}</small>}
      </a>
    );
  }
  // Anywhere but in the notebook, a page opens in a sheet, so that the referee does not lose their place.
  function open(event: Event): void {
    if (end && route.value[0] === 'notebook') return;
    event.preventDefault();
    openedPage.value = target;
  }
  const isRenamed = end && !target.toLowerCase().startsWith(end.name.toLowerCase());
  return (
    <a
      class={end === null ? 'text-link missing' : 'text-link'}
      href={end ? href('notebook', end.id) : href('notebook')}
      title={end === null ? 'Make this page' : undefined}
      tabIndex={tabIndex}
      onClick={open}
    >
      {words ?? (isRenamed ? end.name : target)}
    </a>
  );
}

/** The total stays beside the dice, because a sheet may be covering the result card. */
function Roll({ text, notation, tabIndex }: { text: string; notation: string; tabIndex: number }): JSX.Element {
  const [total, setTotal] = useState<string>();
  async function roll(): Promise<void> {
    if (await act({ type: 'roll', notation })) setTotal(view.card.value?.events.at(-1)?.title);
  }
  return (
    <>
      <button type="button" class="text-dice" aria-label={`Roll ${text}`} tabIndex={tabIndex} onClick={roll}>
        <span>{text}</span>
      </button>
      <b class="text-total" aria-live="polite">
        {total}
      </b>
    </>
  );
}

export function Spans({ spans, showing }: { spans: Span[]; showing: Showing }): JSX.Element {
  function show(span: Span): JSX.Element {
    if (span.kind === 'link') return <LinkTo key={span.at} link={span.link} showing={showing} />;
    if ('spans' in span) {
      const Tag = span.kind;
      return (
        <Tag key={span.at}>
          <Spans spans={span.spans} showing={showing} />
        </Tag>
      );
    }
    if (span.kind === 'dice' && showing.dice) {
      return <Roll key={span.at + span.text} {...span} tabIndex={showing.tabIndex ?? 0} />;
    }
    return (
      <span key={span.at} data-at={span.at}>
        {span.text}
      </span>
    );
  }
  return <>{spans.map(show)}</>;
}

export function MarkedText({ text, dice = false }: { text: string; dice?: boolean }): JSX.Element {
  return <WithLinkEnds text={text}>{(ends) => <Spans spans={spansOf(text)} showing={{ ends, dice }} />}</WithLinkEnds>;
}
