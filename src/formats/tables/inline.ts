import { parseLabel } from '../../core/geometry/hex';
import { decodeEntities, ENTITY } from '../text/entities';
import { dieIn } from './rolls';

/** What a link becomes: a call if it names a table of the import, or itself if it names a page. */
export type Linker = (target: string, typed: string) => string | undefined;

const LINK = /(?:`dice(?:\+|-|-mod)?: ?)?!?\[\[([^[\]\n]{1,300})\]\](?:(\^[\w-]{1,100})(?=`))?`?/g;
const INLINE_DICE = /`dice(?:\+|-|-mod)?: ?([^`[\n]{1,60})`/g;
const FORMATTING = /<\/?(?:b|i|u|s|p|a|em|strong|span|div|sup|sub|small|center|font|mark)(?:\s[^<>]{0,300})?\/?>/gi;
const LITERAL = new RegExp(String.raw`\\[!-/:-@[-\x60{-~]|${ENTITY.source}|<br ?/?>|(?<=[\d%])\*(?=\d)|\uE000`, 'gi');
const CODE = /`([^`\n]{1,300})`/g;
const WEB_LINK = /!?\[([^[\]\n]{0,300})\]\([^()\s]{0,500}(?:\([^()\s]{0,100}\))?(?: "[^"\n]{0,200}")?\)/g;
/** One mark opens only at the start of a word, so that `snake_case_name` stays as it is. */
const EMPHASIS = [
  /(\*\*|~~)(?![\s~])(.{1,500}?)(?<!\s)\1(?!\*)/g,
  /(?<![\p{L}\d*_])(\*|__|_)(?![\s*_])(.{1,500}?)(?<!\s)\1(?![\p{L}\d_])/gu,
];

/** `[[Weather|the weather]]` becomes what `link` makes of it, or else its words. */
export function withLinks(text: string, link: Linker, keep = (words: string): string => words): string {
  if (!text.includes('[[')) return text;
  return text.replace(LINK, (all, inner: string, block = '') => {
    const [target = '', alias] = inner.split(/\\?\|/);
    const tick = all.endsWith('`') && !all.startsWith('`') ? '`' : '';
    if (parseLabel(target) || /^\/r/.test(target) || dieIn(target)) return keep(`[[${target}]]`) + tick;
    const typed = alias ? `[[${target}|${alias}]]` : `[[${target}]]`;
    return keep(link(target + block, typed) ?? alias ?? target.replace(/^[#^]+/, '')) + tick;
  });
}

/** The words of a line of Markdown, without its markup. Any other HTML stays, as text. */
export function plainText(markdown: string, link: Linker = () => undefined): string {
  if (!/[\\*_`[<&~]/.test(markdown)) return markdown;
  // What must reach the end unchanged is set aside, so that it is never taken for markup.
  const aside: string[] = [];
  const keep = (words: string): string => `\uE000${aside.push(words) - 1}\uE001`;
  const restore = (text: string): string =>
    text.replace(/\uE000(\d+)\uE001/g, (_, at: string) => aside[Number(at)] ?? '');
  const guarded = markdown.replace(LITERAL, (literal) => {
    if (literal.startsWith('<')) return keep('\n');
    return keep(literal.startsWith('\\') ? literal.slice(1) : decodeEntities(literal));
  });
  const text = withLinks(
    guarded.replace(/\[\[[^[\]\n]{1,300}\]\]/g, (whole) => restore(whole).replaceAll('\uE000', '')),
    link,
    keep,
  )
    .replace(INLINE_DICE, (_, dice: string) => dice)
    .replace(CODE, (_, code: string) => keep(restore(code)))
    .replace(FORMATTING, '')
    .replace(WEB_LINK, '$1');
  // The second round is for emphasis inside emphasis.
  return restore([...EMPHASIS, ...EMPHASIS].reduce((words, marks) => words.replace(marks, '$2'), text).trim());
}
