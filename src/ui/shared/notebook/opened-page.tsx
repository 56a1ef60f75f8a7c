import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { lazy } from '../../kit/lazy';

const PageSheet = lazy(async () => (await import('./PageSheet')).PageSheet);

/** The title of the page that is open in a sheet, over whatever screen is showing. The page need not exist. */
export const openedPage = signal<string>();

export function OpenedPage(): JSX.Element | null {
  return openedPage.value === undefined ? null : <PageSheet title={openedPage.value} />;
}
