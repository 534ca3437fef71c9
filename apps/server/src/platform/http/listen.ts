import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { EVENT_STREAM } from '../live/stream';
import type { Settings } from '../settings';
import { StartupError } from '../startupError';
import { within } from '../within';
import type { AppEnv } from './visit';

/** How long requests under way may take once the server is told to stop. */
const GRACE_MS = 10_000;
const IDLE_CHECK_MS = 50;

/** Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection. */
const KEEP_ALIVE_MS = 65_000;

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : '');

interface Address {
  port: number;
  host?: string;
  /** What stands before `PORT` and `HOST` in the names of the settings that gave them. */
  prefix?: string;
}

interface Bound {
  server: Server;
  /** Answers that would never end by themselves. */
  streams: Set<{ headersSent: boolean; end(): unknown }>;
  /** Requests being worked on. The work goes on when a client leaves. */
  running: Set<unknown>;
}

function explain(error: unknown, { port, prefix = '' }: Address): unknown {
  const advice = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another ${prefix}PORT.`,
    EACCES: `This user may not listen on port ${port}. Choose another ${prefix}PORT.`,
    EADDRNOTAVAIL: `${prefix}HOST is not an address of this machine.`,
    ENOTFOUND: `${prefix}HOST is not a known name.`,
  }[String(codeOf(error))];
  return advice ? new StartupError(advice, { cause: error }) : error;
}

async function bind(app: Hono<AppEnv>, address: Address): Promise<Bound> {
  const streams: Bound['streams'] = new Set();
  const running: Bound['running'] = new Set();
  const listener = getRequestListener(async (request, { incoming, outgoing }) => {
    const work = Promise.resolve(app.fetch(request, { peer: incoming.socket.remoteAddress }));
    running.add(work);
    const response = await work.finally(() => running.delete(work));

    // Otherwise a busy proxy would keep sending requests down this connection.
    if (!server.listening) outgoing.setHeader('Connection', 'close');
    if (response.headers.get('Content-Type') === EVENT_STREAM && !incoming.socket.destroyed) {
      streams.add(outgoing);
      outgoing.once('close', () => streams.delete(outgoing));
    }
    return response;
  });

  const server: Server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen(address.port, address.host), 'listening').catch((error: unknown) => {
    throw explain(error, address);
  });
  return { server, streams, running };
}

async function stop({ server, streams, running }: Bound): Promise<void> {
  const idleCheck = setInterval(() => {
    for (const stream of streams) if (stream.headersSent) stream.end();
    server.closeIdleConnections();
  }, IDLE_CHECK_MS);
  const finished = once(server.close(), 'close').then(() => Promise.allSettled(running));
  await within(GRACE_MS, finished).catch(() => server.closeAllConnections());
  clearInterval(idleCheck);
}

/** `close` refuses new connections, and answers once the requests under way have finished. */
export async function listenOn(app: Hono<AppEnv>, address: Address) {
  const bound = await bind(app, address);
  const chosen = bound.server.address();
  const port = typeof chosen === 'object' && chosen ? chosen.port : address.port;
  return { port, close: () => stop(bound) };
}

function lacksIpv6(error: unknown): boolean {
  const code = codeOf(error instanceof StartupError ? error.cause : error);
  return code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT';
}

/** Production listens on `HOST` or every interface, and the demo on the loopback ones only. */
export async function listen(app: Hono<AppEnv>, settings: Settings) {
  if (settings.mode !== 'demo') return listenOn(app, settings);

  const first = await listenOn(app, { port: settings.port, host: '127.0.0.1' });
  // "localhost" may mean either loopback address, but not every machine has the IPv6 one.
  const second = await listenOn(app, { port: first.port, host: '::1' }).catch(
    async (error: unknown) => {
      if (lacksIpv6(error)) return undefined;
      await first.close();
      throw error;
    },
  );
  const close = async () => {
    await Promise.all([first.close(), second?.close()]);
  };
  return { port: first.port, close };
}
