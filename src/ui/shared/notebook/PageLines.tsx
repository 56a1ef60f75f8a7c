import './entries.css';
import { BookOpen, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useSettledQuery } from '../session/ask';
import { openedPage } from './opened-page';

/** The first line of each page that an encounter's text links to or names. A tap opens the page. */
export function PageLines({ text }: { text: string }): JSX.Element {
  const pages = useSettledQuery('pagesNamed', { text }) ?? [];
  return (
    <>
      {pages.map(({ id, title, detail }) => (
        <button key={id} type="button" class="page-line secret" onClick={() => (openedPage.value = title)}>
          <BookOpen />
          <span>
            <b>{title}</b> {detail}
          </span>
          <ChevronRight />
        </button>
      ))}
    </>
  );
}
