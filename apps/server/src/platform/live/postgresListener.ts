import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '@chophien/domain';
import pg from 'pg';
import type { Listen } from '../database/connection';
import type { Log } from '../log';

const TIMEOUT_MS = 10 * SECOND_MS;
const RETRY_MS = SECOND_MS;

/** A connection that only listens would never find out that the other end has vanished. */
const PROBE_MS = 30 * SECOND_MS;

/** Listens on a connection of its own, outside the pool, and replaces it whenever it is lost. */
export function postgresListener(url: string, log: Log): Listen {
  return async (channel, { onPayload, onResume }) => {
    const stopping = new AbortController();
    const { signal } = stopping;

    async function connect(): Promise<pg.Client> {
      const client = new pg.Client({
        connectionString: url,
        application_name: `listen:${channel}`,
        connectionTimeoutMillis: TIMEOUT_MS,
        query_timeout: TIMEOUT_MS,
      });
      client.on('error', (error) => log.warn({ error }, 'Lost the listening connection'));
      client.on('notification', ({ payload = '' }) => onPayload(payload));
      try {
        await client.connect();
        await client.query(`listen ${client.escapeIdentifier(channel)}`);
        return client;
      } catch (error) {
        await client.end();
        throw error;
      }
    }

    async function holdUntilLost(client: pg.Client): Promise<void> {
      const end = () => client.end();
      const probing = setInterval(() => client.query('select 1').catch(end), PROBE_MS);
      signal.addEventListener('abort', end);
      await (signal.aborted ? end() : new Promise((resolve) => client.once('end', resolve)));
      signal.removeEventListener('abort', end);
      clearInterval(probing);
    }

    async function keepListening(first: pg.Client): Promise<void> {
      await holdUntilLost(first);
      while (!signal.aborted) {
        const client = await connect().catch(() => null);
        if (client) {
          onResume();
          await holdUntilLost(client);
        }
        await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
      }
    }

    const listening = keepListening(await connect());
    return () => {
      stopping.abort();
      return listening;
    };
  };
}
