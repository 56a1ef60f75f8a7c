import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LinkRow, Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import { HELP_PAGES, type HelpPage } from './pages';
import './help.css';

const files = import.meta.glob<HelpPage>(
  ['../../../../docs/guide/*.md', '../../../../docs/{rules,formats,install}.md'],
  {
    eager: true,
    import: 'default',
  },
);

function pageNamed(name: string | undefined): HelpPage | undefined {
  return Object.entries(files).find(([path]) => path.endsWith(`/${name}.md`))?.[1];
}

/** `#/help/formats/limits` opens the page `formats.md` at its heading "Limits". */
export function HelpScreen({ path: [name, anchor] }: ScreenProps): JSX.Element {
  const page = pageNamed(name);
  useLayoutEffect(() => {
    if (anchor) document.getElementById(anchor)?.scrollIntoView();
  }, [anchor]);

  return page ? (
    <Page title={page.title} parent={['help']}>
      <article class="help" dangerouslySetInnerHTML={{ __html: page.html }} />
    </Page>
  ) : (
    <Page title="Help" parent={['campaign']}>
      <div class="panel stack">
        {HELP_PAGES.map((name) => (
          <LinkRow key={name} to={href('help', name)} title={pageNamed(name)?.title ?? name} />
        ))}
      </div>
    </Page>
  );
}
