import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '@chophien/domain';
import { startMinio } from '../../apps/server/src/testing/minio';
import type { Defer } from '../support/cleanUp';
import { openMarket } from '../support/market';
import { createDatabase, startPostgres } from '../support/postgres';
import type { Providers } from '../support/providers';

const RESEND_MS = 5 * SECOND_MS;

/** As providers do, sends again each callback that was not acknowledged. Answers the way to stop. */
function keepResending({ payments }: Providers) {
  let isStopping = false;
  async function resend() {
    while (!isStopping) await sleep(RESEND_MS).then(() => payments.release());
  }
  const resending = resend();
  return () => {
    isStopping = true;
    return resending;
  };
}

/** An empty site whose every part can fail alone. The providers' books are in a second cluster. */
export async function setStage(defer: Defer, folder: string) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);

  const minio = await startMinio();
  defer(minio.close);
  const postgres = await startPostgres(join(folder, 'postgres'), ['fsync=on']);
  defer(postgres.stop);
  const elsewhere = await startPostgres(join(folder, 'providers'), ['fsync=off']);
  defer(elsewhere.stop);

  const databases = {
    siteDatabase: await createDatabase(postgres, 'site'),
    providersDatabase: await createDatabase(elsewhere, 'providers'),
  };
  const market = await openMarket(defer, { ...databases, folder, storage: minio.settings });
  defer(keepResending(market.providers));

  let server = await market.startServer();
  defer(() => server.stop());
  return {
    ...databases,
    market,
    minio,
    postgres,
    killServer: () => server.kill(),
    /** What a supervisor would do. Only a kill is followed by it. */
    async startServer() {
      server = await market.startServer();
    },
  };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;
