import { type CallName, calls } from '@chophien/api/contract';
import { simulateEsms } from '../src/modules/delivery/simulators/esms';
import { startMailServer } from '../src/modules/delivery/simulators/smtp';
import { serveLocally } from '../src/platform/serveLocally';
import { createPostgresDatabase } from '../src/testing/database';
import { startMinio } from '../src/testing/minio';
import { startNode } from '../src/testing/processes';
import { type Input, requestFor } from '../src/testing/requests';
import { bundleServer } from './bundle';

type Process = ReturnType<typeof startNode>;

async function clientOf(process: Process) {
  const metricsPort = await process.printed(/"metrics_port":(\d+)/);
  const origin = `http://127.0.0.1:${await process.printed(/"port":(\d+)/)}`;
  const request = (name: CallName, input: Input = {}, token?: string) =>
    requestFor(calls[name], input, token, origin);

  return {
    ...process,
    origin,
    request,

    /** The body of a call that must succeed. */
    async ok(name: CallName, input?: Input, token?: string) {
      const response = await fetch(request(name, input, token));
      if (!response.ok) throw new Error(`${name} answered ${await response.text()}`);
      return response.json();
    },

    /** How often this process has finished the job, by its metrics. */
    async runsOf(job: string) {
      const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      return Number(text.match(`name="${job}",outcome="done"} (\\d+)`)?.[1] ?? 0);
    },
  };
}

/** A mail server that can keep its senders waiting, and so keep their jobs running. */
async function startMailbox() {
  const subjects: unknown[] = [];
  let open = Promise.resolve();
  const { server, close } = await startMailServer((_, { subject }) => {
    subjects.push(subject);
    return open;
  });

  function hold() {
    let release = () => {};
    open = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  const url = `smtp://${server.auth.user}:${server.auth.pass}@${server.host}:${server.port}`;
  return { url, subjects, hold, close };
}

/** All that production servers need around them, on loopback. `atEnd` is given what to close. */
export async function prepareSite(atEnd: (close: () => Promise<unknown>) => void) {
  const database = await createPostgresDatabase();
  if (!database) throw new Error('TEST_DATABASE_URL is not set. Run: pnpm test:cluster');
  atEnd(database.drop);
  const minio = await startMinio();
  atEnd(minio.close);
  const mailbox = await startMailbox();
  atEnd(mailbox.close);

  const texts: string[] = [];
  const esms = simulateEsms(async ({ text }) => texts.push(text));
  const gateway = await serveLocally(esms.app);
  atEnd(gateway.close);

  const bundle = await bundleServer();
  const settings = {
    APP_MODE: 'production',
    APP_SECRET: 'x'.repeat(32),
    SITE_URL: 'https://cho.example',
    HOST: '127.0.0.1',
    PORT: '0',
    METRICS_PORT: '0',
    TRUSTED_PROXIES: '1',
    SHUTDOWN_DELAY_SECONDS: '2',
    DATABASE_URL: database.url,
    ...minio.settings,
    SMTP_URL: mailbox.url,
    MAIL_FROM: 'tin@cho.example',
    ESMS_URL: gateway.url,
    ESMS_API_KEY: esms.account.apiKey,
    ESMS_SECRET_KEY: esms.account.secretKey,
    ESMS_BRANDNAME: esms.account.brandname,
    // These tests may share the processor with a browser's.
    SEND_TIMEOUT_SECONDS: '60',
    S3_TIMEOUT_SECONDS: '60',
  };

  function launch(changes: Record<string, string> = {}) {
    const process = startNode([bundle], { ...settings, ...changes });
    atEnd(() => process.stop('SIGKILL'));
    return process;
  }

  return {
    settings,
    mailbox,
    lastCode: () => texts.at(-1)?.match(/^\d+/)?.[0],
    launch,
    startTogether: () => Promise.all([clientOf(launch()), clientOf(launch())]),
  };
}
