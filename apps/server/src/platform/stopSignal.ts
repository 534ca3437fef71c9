import { SECOND_MS } from '@chophien/domain';
import type { Context } from './context';

/** The 10 s that requests and jobs get, and time to close the database. */
const STOP_LIMIT_MS = 15 * SECOND_MS;

/** Aborted by SIGINT or SIGTERM. From then on the process has a limited time to end by itself. */
export function stopSignal({ settings, log }: Context): AbortSignal {
  const stopping = new AbortController();

  function giveUp() {
    log.error('Something would not stop, so the process ends without it');
    process.exit(1);
  }

  function stop() {
    if (stopping.signal.aborted) return;
    log.info('Stopping');
    setTimeout(giveUp, settings.shutdownDelayMs + STOP_LIMIT_MS).unref();
    stopping.abort();
  }

  // Listeners stay, because npm passes on the Ctrl+C that this process has already received.
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return stopping.signal;
}
