import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { LinkRow, Page, Section } from '../../kit/Page';
import { href, type ScreenProps } from '../../kit/route';
import { type HelpPage, indexOf } from './pages';
import { searchHelp, topicsOf } from './search';
import './help.css';

const PAGES = indexOf(
  import.meta.glob<HelpPage>(['../../../../docs/guide/*.md', '../../../../docs/{rules,procedures,formats}.md'], {
    eager: true,
    import: 'default',
  }),
);

/** It outlasts the screen, so that Back from a page returns to what was found. */
const typed = signal('');

function Found(): JSX.Element {
  const topics = useMemo(() => PAGES.flatMap(topicsOf), []);
  const hits = searchHelp(topics, typed.value);
  return (
    <>
      <p class="soft" role="status">
        {hits.length > 0 ? counted(hits.length, 'topic') : 'Nothing in Help has all of those words. Try fewer.'}
      </p>
      {hits.map(({ topic: { page, heading, anchor }, passage }) => {
        const to = anchor ? href('help', page.name, anchor) : href('help', page.name);
        return (
          <a key={to} class="panel help-hit" href={to}>
            <b>{heading}</b> {anchor && <small>{page.title}</small>}
            <p>{passage}</p>
          </a>
        );
      })}
    </>
  );
}

function PageLinks({ title, inGuide }: { title: string; inGuide: boolean }): JSX.Element {
  return (
    <Section title={title}>
      {PAGES.filter((page) => page.inGuide === inGuide).map((page) => (
        <LinkRow key={page.name} to={href('help', page.name)} title={page.title} />
      ))}
    </Section>
  );
}

/** `#/help/formats/limits` opens the page `formats.md` at its heading "Limits". */
export function HelpScreen({ path: [name, anchor] }: ScreenProps): JSX.Element {
  const page = PAGES.find((each) => each.name === name);
  useLayoutEffect(() => {
    if (anchor) document.getElementById(anchor)?.scrollIntoView();
  }, [anchor]);

  return page ? (
    <Page title={page.title} parent={['help']}>
      <article class="help" dangerouslySetInnerHTML={{ __html: page.html }} />
    </Page>
  ) : (
    <Page title="Help" parent={['campaign']}>
      <input
        aria-label="Search Help"
        placeholder="Search Help"
        enterkeyhint="search"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
      {typed.value.trim() ? (
        <Found />
      ) : (
        <>
          <PageLinks title="The referee’s guide" inGuide />
          <PageLinks title="Reference" inGuide={false} />
        </>
      )}
    </Page>
  );
}
