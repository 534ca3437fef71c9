import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { EVENT_STREAM } from '../live/stream';
import type { Settings } from '../settings';
import { StartupError } from '../startupError';
import type { AppEnv } from './visit';

/** How long requests under way may take once the server is told to stop. */
const GRACE_MS = 10_000;
const IDLE_CHECK_MS = 50;

/** Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection. */
const KEEP_ALIVE_MS = 65_000;

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : '');

interface Bound {
  server: Server;
  /** Answers that would never end by themselves. */
  streams: Set<{ headersSent: boolean; end(): unknown }>;
}

async function bind(app: Hono<AppEnv>, port: number, host?: string): Promise<Bound> {
  const streams: Bound['streams'] = new Set();
  const listener = getRequestListener(async (request, { incoming, outgoing }) => {
    const response = await app.fetch(request, { peer: incoming.socket.remoteAddress });
    if (response.headers.get('Content-Type') === EVENT_STREAM && !incoming.socket.destroyed) {
      streams.add(outgoing);
      outgoing.once('close', () => streams.delete(outgoing));
    }
    return response;
  });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new StartupError(
      `Port ${port} is in use. Stop what is using it, or choose another PORT.`,
    );
  });
  return { server, streams };
}

async function stop({ server, streams }: Bound): Promise<void> {
  const idleCheck = setInterval(() => {
    for (const stream of streams) if (stream.headersSent) stream.end();
    server.closeIdleConnections();
  }, IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(idleCheck);
  clearTimeout(deadline);
}

/** Production listens on `HOST` or every interface, and the demo on the loopback ones only. */
export async function listen(app: Hono<AppEnv>, settings: Settings) {
  const isDemo = settings.mode === 'demo';
  const first = await bind(app, settings.port, isDemo ? '127.0.0.1' : settings.host);
  const address = first.server.address();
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
