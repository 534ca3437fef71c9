import { SECOND_MS } from '@chophien/domain';
import { rewinding } from './rewindable';
import type { World } from './world';

/** Far beyond any honest answer, on a busy machine too. */
const HANG_MS = 30 * SECOND_MS;

/** Pino's level for errors, by number or by name. */
const ERROR_LINE = /"level":(50|"error")/;

function describe(error: unknown): string {
  return error instanceof Error ? describe(error.cause ?? error.message) : String(error);
}

/** A hung request keeps the database's one connection, so the run cannot go on. */
function unlessHung<Result>(label: string, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer to ${label}`)), HANG_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Counts answers, and keeps as a fault each 5xx, logged error or failure of what follows. */
export function createTally({ context, logLines }: World) {
  const statuses: Record<number, number> = {};
  const faults: string[] = [];
  const slowest = { label: '', ms: 0 };

  async function timed<Result>(label: string, work: () => Promise<Result>) {
    const started = performance.now();
    const result = await work();
    const ms = Math.round(performance.now() - started);
    if (ms > slowest.ms) Object.assign(slowest, { label, ms });
    return result;
  }

  async function judge(label: string, send: Send, afterSuccess?: (text: string) => Promise<void>) {
    logLines.length = 0;
    const { status, text } = await timed(label, async () => {
      const response = await send();
      return { status: response.status, text: await response.text() };
    });
    statuses[status] = (statuses[status] ?? 0) + 1;
    if (status === 200) await afterSuccess?.(text);

    const logged = logLines.find((line) => ERROR_LINE.test(line));
    if (status >= 500 || logged) throw new Error(`${status} ${logged ?? text}`);
  }

  return {
    result: { statuses, faults, slowest },
    timed,

    /** Sends one request, and undoes what it did. */
    attempt: (...[label, ...rest]: Parameters<typeof judge>) =>
      unlessHung(
        label,
        rewinding(context, () => judge(label, ...rest)).catch((error) => {
          faults.push(`${label}: ${describe(error)}`);
        }),
      ),
  };
}

type Send = () => Response | Promise<Response>;

export type Tally = ReturnType<typeof createTally>;
