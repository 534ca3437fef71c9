import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Settings } from '../settings';
import { StartupError } from '../startupError';
import type { AppEnv } from './visit';

/** How long requests under way may take once the server is told to stop. */
const GRACE_MS = 10_000;
const IDLE_CHECK_MS = 50;

/** Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection. */
const KEEP_ALIVE_MS = 65_000;

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : '');

async function bind(app: Hono<AppEnv>, port: number, host?: string): Promise<Server> {
  const listener = getRequestListener((request, { incoming }) =>
    app.fetch(request, { peer: incoming.socket.remoteAddress }),
  );
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new StartupError(
      `Port ${port} is in use. Stop what is using it, or choose another PORT.`,
    );
  });
  return server;
}

async function stop(server: Server): Promise<void> {
  const idleCheck = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(idleCheck);
  clearTimeout(deadline);
}

/** Production listens on `HOST` or every interface, and the demo on the loopback ones only. */
export async function listen(app: Hono<AppEnv>, settings: Settings) {
  const isDemo = settings.mode === 'demo';
  const first = await bind(app, settings.port, isDemo ? '127.0.0.1' : settings.host);
  const address = first.address();
  const port = typeof address === 'object' && address ? address.port : settings.port;

  const servers = [first];
  const close = async () => {
    await Promise.all(servers.map(stop));
  };

  // "localhost" may mean either loopback address, but not every machine has the IPv6 one.
  try {
    if (isDemo) servers.push(await bind(app, port, '::1'));
  } catch (error) {
    if (codeOf(error) !== 'EADDRNOTAVAIL' && codeOf(error) !== 'EAFNOSUPPORT') {
      await close();
      throw error;
    }
  }
  return { port, close };
}
