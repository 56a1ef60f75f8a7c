import { parse, type TNode } from 'txml/txml';
import { refuse } from '../../core/common/refusal';

/** The root element. `damaged` is the message for XML that is broken or cut short. */
export function parseXml(text: string, damaged: string): TNode {
  try {
    const nodes = parse(text, { selfClosingTags: [], keepWhitespace: true });
    const root = nodes.find((node): node is TNode => typeof node !== 'string' && !node.tagName.startsWith('?'));
    if (root && (root.children.length === 0 || text.trimEnd().endsWith(`</${root.tagName}>`))) return root;
  } catch {
    // It is refused below.
  }
  return refuse(damaged);
}
