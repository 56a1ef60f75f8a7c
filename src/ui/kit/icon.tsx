import type { LucideProps } from 'lucide-preact';
import { h, type JSX } from 'preact';

interface Drawing {
  node: [tag: string, attributes: object][];
}

/**
 * The build gives Lucide's icons this in place of their own component, which sets nine attributes on each icon every
 * time that it is drawn. Here the style sheet does that.
 */
export default function createIcon({ node }: Drawing): (props: LucideProps) => JSX.Element {
  return (props) => (
    <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true" {...props}>
      {node.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
