import { Printer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Page } from '../../kit/Page';

interface Props {
  title: string;
  /** Whether there is anything to print yet. */
  ready?: boolean;
  /** For a sheet with no title of its own. */
  printsTitle?: boolean;
  children: ComponentChildren;
}

export function PrintPage({ title, ready = true, printsTitle, children }: Props): JSX.Element {
  const button = (
    <button type="button" class="primary" disabled={!ready} onClick={() => print()}>
      <Printer /> Print
    </button>
  );
  return (
    <div class={printsTitle ? undefined : 'print-untitled'}>
      <Page title={title} parent={['print']} actions={button}>
        {children}
      </Page>
    </div>
  );
}
