import { type BuiltFile, cacheBuild, describeBuild, dropOtherBuilds, findInAnyBuild, findInBuild } from './builds.ts';
import { emptyInbox, leaveInInbox, SHARE_ACTION } from './share-inbox.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

/** Larger than any picture or backup that a referee would share, and small enough not to crowd out a campaign. */
const LARGEST_SHARE = 100 * 1024 * 1024;

const { scope } = self.registration;
const thisBuild = describeBuild(scope, self.__WB_MANIFEST);

self.addEventListener('install', (event) => event.waitUntil(thisBuild.then(cacheBuild)));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'PAGE_STARTED') event.waitUntil(answerPageStart(event));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.method === 'GET') event.respondWith(serve(request, scope + (path || 'index.html')));
  else if (request.method === 'POST' && path === SHARE_ACTION) event.respondWith(receiveShare(request));
});

async function serve(request: Request, url: string): Promise<Response> {
  const build = await thisBuild;
  try {
    const cached = (await findInBuild(build.cacheName, url)) ?? (await findInAnyBuild(build, url));
    if (cached) return cached;
  } catch {
    // A cache that cannot be read must not keep the app from starting online.
  }
  return fetch(request);
}

/** Tells a page that has just started whether everything is cached, after fetching any file that is missing. */
async function answerPageStart(event: ExtendableMessageEvent): Promise<void> {
  const build = await thisBuild;
  const isCached = await cacheBuild(build).then(
    () => true,
    () => false,
  );
  event.ports[0]?.postMessage(isCached);

  // An older build's files can go once no open tab can be running it.
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter((window) => window.url.startsWith(scope)).length === 1;
  const pageIsOfThisBuild = build.files.some((file) => scope + file.url === event.data.script);
  const updateOnItsWay = self.registration.installing ?? self.registration.waiting;
  if (isCached && alone && pageIsOfThisBuild && !updateOnItsWay) await dropOtherBuilds(build);
}

/**
 * Any site can post a form here, as the phone's share sheet does. So this only ever leaves one file for the import
 * preview, where the referee decides.
 */
async function receiveShare(request: Request): Promise<Response> {
  try {
    await emptyInbox(scope);
    const file = sharedFile(await request.formData());
    if (file && file.size <= LARGEST_SHARE) await leaveInInbox(scope, file);
  } catch {
    // Not a form, or no room for it: the import screen says that nothing arrived.
  }
  return Response.redirect(`${scope}#/campaign/shared`, 303);
}

function sharedFile(form: FormData): File | undefined {
  const file = form.get('file');
  if (file instanceof File && file.name) return file;
  const text = form.get('text');
  return typeof text === 'string' && text ? new File([text], 'Shared text.txt', { type: 'text/plain' }) : undefined;
}
