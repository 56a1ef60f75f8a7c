import type { JSX } from 'preact';
import { go, href, route } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { ask, useQuery } from '../session/ask';
import { act } from '../session/send';
import { openedPage } from './opened-page';
import { PageText } from './PageText';

function close(): void {
  openedPage.value = undefined;
}

async function makePage(title: string): Promise<void> {
  if (!(await act({ type: 'addPage', title })) || route.value[0] !== 'notebook') return;
  const page = await ask('page', { title });
  if (page) go('notebook', page.id);
}

/** A page over whatever screen is showing, or the offer to make it. */
export function PageSheet({ title }: { title: string }): JSX.Element | null {
  const page = useQuery('page', { title });
  if (page === undefined) return null;
  const footer = page ? (
    <a class="button" href={href('notebook', page.id)} onClick={close}>
      Open in the notebook
    </a>
  ) : (
    <button type="button" class="primary" onClick={() => makePage(title)}>
      Make this page
    </button>
  );
  return (
    <Sheet title={page?.title ?? title} onClose={close} footer={footer}>
      {page ? <PageText page={page} /> : <p>The notebook has no page with this title yet.</p>}
    </Sheet>
  );
}
