import { ChevronRight, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { leave } from './route';

interface PageProps {
  title: string;
  /** The route that Close falls back on. A tab's own page has none, and no Close. */
  parent?: string[];
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, parent, actions, children }: PageProps): JSX.Element {
  return (
    <div class="page stack">
      <div class="page-head">
        <h1>{title}</h1>
        {actions}
        {parent && (
          <button type="button" class="icon quiet" aria-label="Close" onClick={() => leave(...parent)}>
            <X />
          </button>
        )}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section">
      <h2>{title}</h2>
      <div class="panel stack">{children}</div>
    </section>
  );
}

export function LinkRow({ to, title, hint }: { to: string; title: string; hint?: string }): JSX.Element {
  return (
    <a class="link-row" href={to}>
      <span>
        {title} {hint && <small>{hint}</small>}
      </span>
      <ChevronRight />
    </a>
  );
}
