import { linesOf, type Span } from '../../../../core/common/markup';
import { counted } from '../../../../core/common/words';
import { cellOf, distance, inKeyOrder } from '../../../../core/geometry/hex';
import { writeLabel } from '../../../../core/geometry/label-style';
import type { Handout } from '../../../../core/players/handout';
import type { KnownHex } from '../../../../core/players/player-view';
import type { Report } from '../../../../core/players/reports';
import { hexAnchor, sayKnownHex } from '../../../../core/wording/handout';
import { type Content, type Html, html } from './html';
import { map, partyPin, tile, tileColours, tiles } from './map';
import styles from './page.css?inline';

/** A map of more columns than this is too small to tap on a phone, so it follows a closer one of the party's hexes. */
const MOST_COLUMNS = 7;

/** Even a mistake here could then run nothing and fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** `fonts` has a data URL for each weight of the serif. */
export function writePage(handout: Handout, fonts: Record<number, string> = {}): string {
  const { title, view, pages, reports, labelStyle } = handout;
  if (!view) throw new Error('The players’ page needs the handout of the whole campaign.');
  const hexes = inKeyOrder(view.hexes);
  const anchors = new Set([...hexes.map(({ label }) => hexAnchor(label)), ...pages.map(({ anchor }) => anchor)]);
  const link = (anchor: string, words: string): Content =>
    anchors.has(anchor) ? html`<a href="#${anchor}">${words}</a>` : words;

  const inline = (spans: readonly Span[]): Content =>
    spans.map((span) => {
      if ('link' in span) return link(span.link.target, span.link.words ?? '');
      if ('text' in span) return span.text;
      return span.kind === 'em' ? html`<i>${inline(span.spans)}</i>` : html`<b>${inline(span.spans)}</b>`;
    });

  const text = (typed: string): Content =>
    linesOf(typed).map(({ kind, number, depth, box, spans }) => {
      if (kind === 'heading') return html`<h4>${inline(spans)}</h4>`;
      if (kind === 'text') return spans[0] && html`<p>${inline(spans)}</p>`;
      const marker = box ? (box.ticked ? '☑' : '☐') : (number ?? '•');
      return html`<p class="item" style="margin-left:${depth}em"><span>${marker}</span><span>${inline(spans)}</span></p>`;
    });

  const story = ({ title, days }: Report, index: number): Html =>
    html`<details${index < view.parties.length && html` open`}><summary><h3>${title}</h3></summary>${days.map(
      ({ title, weather, paragraphs }) =>
        html`<h4>${title}</h4>${weather && html`<div class="weather">${text(weather)}</div>`}${paragraphs.map(text)}`,
    )}</details>`;

  const entry = (hex: KnownHex): Html =>
    html`<article id="${hexAnchor(hex.label)}">
      <svg viewBox="-102 -102 204 204">${tile(hex, view)}</svg>
      <h3>${writeLabel(hex.label, labelStyle)} <small>${sayKnownHex(hex)}</small></h3>
      ${hex.features.map(({ name, description }) => html`<div><h4>${name || 'Something found'}</h4>${text(description)}</div>`)}
    </article>`;

  const here = view.parties.find(({ atTable }) => atTable)?.hex;
  const near = hexes.filter(({ label }) => here && distance(here, label, view.layout) < MOST_COLUMNS / 2);
  const columns = hexes.map(({ label }) => cellOf(label).col);
  const closer = near.length > 0 && Math.max(...columns) - Math.min(...columns) >= MOST_COLUMNS;
  const [explored, bare] = [hexes.filter(({ features }) => features[0]), hexes.filter(({ features }) => !features[0])];
  const finds = explored.reduce((sum, { features }) => sum + features.length, 0);

  const sections: [id: string, name: string, content: Content][] = [
    [
      'map',
      'Map',
      hexes[0] &&
        html`${map(closer ? near : hexes, view, labelStyle)}
        <ul class="parties">${view.parties.map(
          ({ name, hex }, index) =>
            html`<li><svg viewBox="-30 -64 60 72" aria-hidden="true">${partyPin(index, view)}</svg>
              <span><b>${name}</b> at ${link(hexAnchor(hex), writeLabel(hex, labelStyle))}</span></li>`,
        )}</ul>
        ${closer && html`<h3>All the known land</h3>${map(hexes, view, labelStyle)}`}
        <small>Tap a hex to read about it.</small>`,
    ],
    ['story', 'Story', reports[0] && reports.toReversed().map(story)],
    [
      'pages',
      'Notebook',
      pages[0] &&
        pages.map((page) => html`<article id="${page.anchor}"><h3>${page.title}</h3>${text(page.text)}</article>`),
    ],
    ['places', 'Places', hexes[0] && html`${explored.map(entry)}<div class="bare">${bare.map(entry)}</div>`],
  ];
  const filled = sections.filter(([, , content]) => content);

  const faces = Object.entries(fonts).map(
    ([weight, url]) => `@font-face{font-family:Alegreya;font-weight:${weight};src:url(${url})}`,
  );
  const colours = `${tileColours(view, false)}@media(prefers-color-scheme:dark){${tileColours(view, true)}}`;
  return html`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width,initial-scale=1">
    <title>${title}</title><link rel="icon" href="data:,">
    <style>${{ markup: styles + colours + faces.join('') }}</style>
    <header>
      <h1>${title}</h1>
      <p>${[view.time, view.date].filter(Boolean).join(' · ')}</p>
      <small>${counted(hexes.length, 'hex', 'hexes')} mapped · ${counted(finds, 'place')} found</small>
    </header>
    <nav>${filled.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}</nav>
    <main>${tiles(view)}${filled.map(([id, name, content]) => html`<section id="${id}"><h2>${name}</h2>${content}</section>`)}</main>
    <footer><small>Made with Hexwatch</small></footer>
  </html>`.markup;
}
