import './notebook.css';
import type { JSX } from 'preact';
import type { ScreenProps } from '../../kit/route';
import { OpenPage } from './OpenPage';
import { PageList } from './PageList';

/** The list of pages, and the page that the route names. A narrow screen has room for only one of them. */
export function NotebookScreen({ path: [id] }: ScreenProps): JSX.Element {
  return (
    <div class="notebook">
      <div data-shows={id ? 'page' : 'list'}>
        <PageList current={id} />
        {id ? <OpenPage id={id} /> : <p class="notebook-page soft">Choose a page, or start a new one.</p>}
      </div>
    </div>
  );
}
