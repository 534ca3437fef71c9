import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from './server';

/**
 * Stands between the browser and a server. Playwright's `setOffline` misses a worker's own requests;
 * cutting this misses none. It also plays a deploy, which gives every asset a new address.
 */
export async function startProxy(target: string) {
  let isCut = false;
  let assets = 'assets/';
  let lost: RegExp | undefined;

  const server = createServer((incoming, outgoing) => {
    const { method, url = '/' } = incoming;
    if (isCut) return incoming.socket.destroy();
    if (lost?.test(url) || (url.startsWith('/assets/') && !url.startsWith(`/${assets}`)))
      return outgoing.writeHead(404, { 'Cache-Control': 'no-store' }).end();

    const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
    const path = url.replace(assets, 'assets/');
    const onward = request(target, { method, path, headers }, async (answer) => {
      const { 'content-length': _, ...answered } = answer.headers;
      outgoing.writeHead(answer.statusCode ?? 502, answered);
      if (!/html|javascript|css/.test(answered['content-type'] ?? '')) answer.pipe(outgoing);
      else outgoing.end((await text(answer).catch(() => '')).replaceAll('assets/', assets));
    });
    onward.on('error', () => outgoing.destroy());
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward);
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://localhost:${port}`,
    cut() {
      isCut = true;
      server.closeAllConnections();
    },
    mend() {
      isCut = false;
    },
    /** From now on the assets are in `/assets/{name}/`, and the earlier ones are gone. */
    deploy(name: string) {
      assets = `assets/${name}/`;
    },
    /** Answers 404 for these addresses, as a broken deploy would. */
    lose(pattern: RegExp) {
      lost = pattern;
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}
