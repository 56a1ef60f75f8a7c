/**
 * One cache per build. A tab that was opened before an update goes on asking for its own build's scripts, so older
 * caches stay until no such tab can be left.
 */

export interface BuiltFile {
  url: string;
  /** Absent when the file's name already holds its hash. */
  revision: string | null;
}

export interface Build {
  scope: string;
  cacheName: string;
  files: BuiltFile[];
}

/** The scope is in the name because two copies of the app on one host would otherwise share their caches. */
function prefix(scope: string): string {
  return `hexwatch-app ${scope} `;
}

export async function describeBuild(scope: string, files: BuiltFile[]): Promise<Build> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(files)));
  return { scope, files, cacheName: prefix(scope) + new DataView(digest).getBigUint64(0).toString(36) };
}

/** Oldest first. */
async function cachedBuilds(scope: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix(scope)));
}

async function download(file: BuiltFile, url: string): Promise<Response> {
  const response = await fetch(url, { cache: file.revision ? 'reload' : 'default' });
  // Some hosts answer for a missing file with the front page, which must not be kept as a script.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html') && !url.endsWith('.html');
  if (!response.ok || isPage) throw new Error(`Could not fetch ${url}`);
  // Some redirect index.html to its folder, and a browser will not navigate to a stored redirect. Any other response is
  // stored as it came, because Chromium keeps no compiled code with a copy.
  return response.redirected ? new Response(await response.blob(), { headers: response.headers }) : response;
}

/** Fetches whatever the build's cache lacks. Rejects if any file is still missing. */
export async function cacheBuild(build: Build): Promise<void> {
  const cache = await caches.open(build.cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all(
    build.files.map(async (file) => {
      const url = new URL(file.url, build.scope).href;
      if (held.has(url)) return;
      const unchanged = file.revision ? undefined : await findInAnyBuild(build, url);
      await cache.put(url, unchanged ?? (await download(file, url)));
    }),
  );
}

export function findInBuild(cacheName: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

export async function findInAnyBuild(build: Build, url: string): Promise<Response | undefined> {
  for (const name of await cachedBuilds(build.scope)) {
    const response = await findInBuild(name, url);
    if (response) return response;
  }
  return undefined;
}

export async function dropOtherBuilds(build: Build): Promise<void> {
  const others = (await cachedBuilds(build.scope)).filter((name) => name !== build.cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}
