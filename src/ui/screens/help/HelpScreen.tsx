import type { JSX } from 'preact';
import { LinkRow, Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import './help.css';

interface HelpPage {
  title: string;
  html: string;
}

const ORDER = [
  'play',
  'worksheets',
  'map',
  'tables',
  'odds',
  'supplies',
  'log',
  'import',
  'saving',
  'rules',
  'formats',
  'install',
];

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

export function HelpScreen({ path }: ScreenProps): JSX.Element {
  const page = pageNamed(path[0]);
  return page ? (
    <Page title={page.title} parent={['help']}>
      <article class="help" dangerouslySetInnerHTML={{ __html: page.html }} />
    </Page>
  ) : (
    <Page title="Help" parent={['campaign']}>
      <div class="panel stack">
        {ORDER.map((name) => (
          <LinkRow key={name} to={href('help', name)} title={pageNamed(name)?.title ?? name} />
        ))}
      </div>
    </Page>
  );
}
