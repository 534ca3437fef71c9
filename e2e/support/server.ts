import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../apps/server/dist/main.js', import.meta.url));
const START_LIMIT_MS = 300_000;

/** Below the ports that the system hands out, one of which could be taken before it is used. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}

/** Runs the built server in demo mode, and gives the function that stops it. */
export async function startServer(dataDir: string, port: number): Promise<() => Promise<void>> {
  const { DATABASE_URL, ...inherited } = process.env;
  const server = spawn(process.execPath, [MAIN], {
    env: {
      ...inherited,
      APP_MODE: 'demo',
      DATA_DIR: dataDir,
      PORT: String(port),
      LOG_LEVEL: 'warn',
    },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  async function stop() {
    server.kill();
    await exited;
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (server.exitCode === null && Date.now() < deadline) {
    const health = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null);
    if (health?.ok) return stop;
    await setTimeout(200);
  }
  await stop();
  throw new Error('The server did not start');
}
