import type { TNode } from 'txml/txml';
import { decodeEntities } from './entities';

/** The elements at the end of a path of names. A namespace's prefix makes no difference. */
export function elements(node: TNode | undefined, ...[name = '', ...rest]: string[]): TNode[] {
  const isNamed = ({ tagName }: TNode): boolean => tagName === name || tagName.endsWith(`:${name}`);
  const found = node?.children.filter((child): child is TNode => typeof child !== 'string' && isNamed(child)) ?? [];
  return rest.length > 0 ? found.flatMap((child) => elements(child, ...rest)) : found;
}

/** The element's own text, with its entities still in it. */
export function rawText(node: TNode | undefined): string {
  return node?.children.filter((child) => typeof child === 'string').join('') ?? '';
}

export function attribute(node: TNode | undefined, name: string): string {
  return decodeEntities(node?.attributes[name] ?? '').trim();
}
