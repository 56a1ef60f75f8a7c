import { replaceLinks, titleKey } from '../common/link-syntax';
import { isInlineRoll } from '../common/markup';
import type { Game } from '../engine/game';
import type { LabelStyle } from '../geometry/label-style';
import { linkFollower, linkTargets } from '../hexes/page-links';
import type { Page } from '../records/page';
import { tableId } from '../tables/tables';
import { freeTitle } from './pages';

/** Renames a page, and rewrites the links to it in every hex, page and table. */
export function renamePage(game: Game, page: Page, typed: string): void {
  const title = freeTitle(game, typed, page.id);
  if (title === page.title) return;
  const old = titleKey(page.title);
  const rewritten = (text: string): string =>
    replaceLinks(text, ({ target, words }, link) => {
      const heading = titleKey(target) === old ? '' : /#.*/.exec(target)?.[0];
      if (heading === undefined || titleKey(target.slice(0, target.length - heading.length)) !== old) return link;
      return `[[${title}${heading}${words ? `|${words}` : ''}]]`;
    });
  rewriteLinks(game, rewritten);

  const former = [...(page.formerTitles ?? []), page.title].filter((it) => titleKey(it) !== titleKey(title));
  Object.assign(game.edit('page', page.id), { title, formerTitles: former.length > 0 ? former : undefined });
}

/** Passes every text of a hex, page or table that holds a link through `rewritten`. */
function rewriteLinks(game: Game, rewritten: (text: string) => string): void {
  const changes = (text: string): boolean => text.includes('[[') && rewritten(text) !== text;

  for (const { label, notes, features } of game.all('hex')) {
    if (!changes(notes) && !features.some((it) => changes(it.description) || changes(it.notes))) continue;
    const hex = game.edit('hex', label);
    hex.notes = rewritten(hex.notes);
    for (const feature of hex.features) {
      feature.description = rewritten(feature.description);
      feature.notes = rewritten(feature.notes);
    }
  }
  for (const { id, text } of game.all('page')) if (changes(text)) game.edit('page', id).text = rewritten(text);
  for (const { name, rows } of game.all('table')) {
    if (!rows.some(({ text }) => changes(text))) continue;
    for (const row of game.edit('table', tableId(name)).rows) row.text = rewritten(row.text);
  }
}

/** Changes how labels are written, and rewrites the links to hexes so that each still leads where it did. */
export function restyleLabels(game: Game, style: LabelStyle): void {
  const [follow, targetOf] = [linkFollower(game), linkTargets(game, style)];
  rewriteLinks(game, (text) =>
    replaceLinks(text, ({ target, words }, link) => {
      const { hex } = follow(target);
      return hex && !isInlineRoll(link) ? `[[${targetOf(hex)}${words ? `|${words}` : ''}]]` : link;
    }),
  );
  game.edit('campaign').labelStyle = style === 'plain' ? undefined : style;
}
