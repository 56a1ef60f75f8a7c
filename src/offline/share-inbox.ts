/** Where the service worker leaves a file that another app shared, until the page collects it. Holds one file. */

export const SHARE_ACTION = 'share';

const NAME_HEADER = 'X-File-Name';

function inboxName(scope: string): string {
  return `hexwatch-shared ${scope}`;
}

export async function leaveInInbox(scope: string, file: File): Promise<void> {
  const inbox = await caches.open(inboxName(scope));
  await inbox.put(scope, new Response(file, { headers: { [NAME_HEADER]: encodeURIComponent(file.name) } }));
}

export async function emptyInbox(scope: string): Promise<void> {
  await caches.delete(inboxName(scope));
}

export async function takeFromInbox(scope: string): Promise<File | undefined> {
  const left = await caches.match(scope, { cacheName: inboxName(scope) });
  if (!left) return undefined;
  const content = await left.blob();
  // Copied out first: a blob may be no more than a handle on the cache's own file.
  const bytes = await content.arrayBuffer();
  await emptyInbox(scope);
  return new File([bytes], decodeURIComponent(left.headers.get(NAME_HEADER) ?? ''), { type: content.type });
}
