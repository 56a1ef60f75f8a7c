// Refuses the imports that docs/architecture.md forbids, and import circles between folders.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseSync } from 'vite';

/** What each top folder of `src` may import besides itself. */
const LAYERS = {
  core: [],
  content: ['core'],
  formats: ['core'],
  storage: ['core'],
  worker: ['core', 'content', 'formats', 'storage'],
  offline: [],
  serve: [],
};

/** The page may name any type, but runs only code that neither changes a campaign nor saves one. */
const PAGE_MAY_RUN = /^(core\/(common|records|geometry|dice|time|hexes|wording)\/|offline\/share-inbox$)/;

/** Each part of the page imports only from those after it. */
const PAGE_PARTS = ['app', 'screens', 'shared', 'kit'];

function pageFault({ from, to, isType }) {
  const [[, part, screen], [layer, toPart, toScreen]] = [from.split('/'), to.split('/')];
  if (layer !== 'ui' && part === 'kit') return 'ui/kit knows nothing of the game';
  if (layer !== 'ui') return isType || PAGE_MAY_RUN.test(to) ? undefined : 'the page asks the worker for that';
  if (PAGE_PARTS.indexOf(toPart) < PAGE_PARTS.indexOf(part)) return `ui/${part} may not import ui/${toPart}`;
  return part === 'screens' && toPart === part && toScreen !== screen ? 'no screen imports another' : undefined;
}

function layerFault(link) {
  const [from, to] = [link.from.split('/')[0], link.to.split('/')[0]];
  if (from === 'ui') return pageFault(link);
  return from === to || LAYERS[from]?.includes(to) ? undefined : `${from} may not import ${to}`;
}

function linksOf(from, code, folders) {
  const { staticImports, staticExports, dynamicImports } = parseSync(from, code).module;
  const named = [
    ...staticImports.map(({ moduleRequest, start }) => [moduleRequest.value, code.startsWith('import type ', start)]),
    ...staticExports.flatMap(({ entries }) => entries.map((it) => [it.moduleRequest?.value ?? '', it.isType])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => [code.slice(start + 1, end - 1), false]),
  ];
  return named
    .filter(([name]) => name.startsWith('.'))
    .map(([name, isType]) => {
      const to = posix.join(posix.dirname(from), name).replace(/\.tsx?$/, '');
      return { from, to: folders.has(to) ? `${to}/index` : to, isType };
    });
}

/** The two ends of a link where their paths part: each is a whole folder, or the loose files of the one above. */
function foldersOf({ from, to }) {
  const [a, b] = [from, to].map((file) => posix.dirname(file).split('/'));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a, b].map((path) => path.slice(0, shared + 1).join('/'));
}

function circlesIn(links) {
  const onward = new Map();
  for (const link of links) {
    const [from, to] = foldersOf(link);
    if (from !== to) onward.set(from, (onward.get(from) ?? new Map()).set(to, link));
  }
  const [circles, done] = [[], new Set()];
  function visit(folder, path) {
    const start = path.findIndex((step) => step.folder === folder);
    if (start >= 0) circles.push(path.slice(start).map(({ link }) => `${link.from} → ${link.to}`));
    if (start >= 0 || done.has(folder)) return;
    for (const [next, link] of onward.get(folder) ?? []) visit(next, [...path, { folder, link }]);
    done.add(folder);
  }
  for (const folder of onward.keys()) visit(folder, []);
  return circles.map((steps) => `A circle between folders: ${steps.join(', then ')}`);
}

/** `sources` has each file's code, by its path below `src`. */
export function importFaults(sources) {
  const folders = new Set(Object.keys(sources).map(posix.dirname));
  const links = Object.entries(sources).flatMap(([file, code]) => linksOf(file, code, folders));
  const ours = links.filter(({ to }) => !to.startsWith('..'));
  const forbidden = ours.filter(layerFault).map((link) => `${link.from} → ${link.to}: ${layerFault(link)}`);
  return [...forbidden, ...circlesIn(ours.filter((link) => !layerFault(link)))];
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const files = readdirSync('src', { recursive: true }).filter((file) => /(?<!\.d)\.tsx?$/.test(file));
  const sources = files.map((file) => [file.replaceAll(sep, '/'), readFileSync(`src/${file}`, 'utf8')]);
  const faults = importFaults(Object.fromEntries(sources));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
