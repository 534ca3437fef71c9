import { PAYMENT_GATEWAYS } from '@chophien/domain';
import type { startMinio } from '../../apps/server/src/testing/minio';
import type { Postgres } from '../support/postgres';
import type { Providers } from '../support/providers';
import type { Traffic } from './traffic';

export interface Outage {
  name: string;
  times: number;
  seconds: number;
  begin(): unknown;
  end(): unknown;
  /** The line that the server logs while it lasts, which shows that it was felt. */
  logged: RegExp;
}

interface Parts {
  postgres: Postgres;
  minio: Awaited<ReturnType<typeof startMinio>>;
  providers: Providers;
  traffic: Traffic;
}

export function outagesOf({ postgres, minio, providers, traffic }: Parts): Outage[] {
  const { payments, messages } = providers;
  const database = { times: 3, seconds: 3, end: postgres.start, logged: /A call failed/ };
  const storage = { times: 1, seconds: 12, logged: /The photo storage failed/ };

  return [
    { ...database, name: 'PostgreSQL is restarted', begin: () => postgres.halt('fast') },
    { ...database, name: 'PostgreSQL crashes', begin: () => postgres.halt('immediate') },
    { ...storage, name: 'Storage is down', begin: minio.kill, end: minio.restart },
    { ...storage, name: 'Storage hangs', begin: minio.freeze, end: minio.resume },
    {
      name: 'The mail server refuses',
      times: 1,
      seconds: 15,
      begin() {
        for (const { email } of traffic.customers) {
          messages.mailReplies.set(email, '451 4.3.0 Try again later');
        }
      },
      end: () => messages.mailReplies.clear(),
      logged: /SMTP.*451/,
    },
    {
      name: 'Gateways answer 503, and eSMS refuses',
      times: 1,
      seconds: 15,
      begin() {
        for (const gateway of PAYMENT_GATEWAYS) payments.down.add(gateway);
        messages.esms.balance = 0;
      },
      end() {
        payments.down.clear();
        messages.esms.balance = Number.POSITIVE_INFINITY;
      },
      logged: /A gateway made no order/,
    },
  ];
}
