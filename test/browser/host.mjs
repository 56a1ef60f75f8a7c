import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

const PATH = '/some/path/';

/**
 * A plain static host on a free loopback port, under a sub-path. It forbids HTTP caching, so whatever loads after
 * `stop()` came from the service worker.
 */
export async function startHost(folder = DIST, caching = 'no-store') {
  let files;
  let withheld;
  let port = 0;
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (!request.url.startsWith(PATH) || withheld?.test(request.url)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    files(request, response);
  });
  const host = {
    url: '',
    /** The path of every request so far. */
    requests,
    /** Serves another folder at the same address, as a new release would. */
    deploy(next) {
      files = sirv(next, { setHeaders: (response) => response.setHeader('Cache-Control', caching) });
    },
    /** Answers 404 to paths that match, as a half-finished upload would. No pattern ends it. */
    withhold(pattern) {
      withheld = pattern;
    },
    async start() {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      port = server.address().port;
      host.url = `http://127.0.0.1:${port}${PATH}`;
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
  host.deploy(folder);
  await host.start();
  return host;
}
