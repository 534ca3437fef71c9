import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CallName, calls } from '@chophien/api/contract';
import type { Role } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { createApp } from '../app';
import { jobs } from '../jobs';
import { getImportAccountId, hashPassword, startSession, users } from '../modules/account';
import { readOutbox, startSimulators } from '../modules/delivery';
import { startPaymentSimulators } from '../modules/payment';
import { type NewListing, publishListings } from '../modules/posting';
import { type Context, openContext } from '../platform/context';
import type { Database } from '../platform/database/database';
import { found } from '../platform/http/apiError';
import type { WebBuild } from '../platform/http/web';
import { createLog } from '../platform/log';
import { readSettings, type Settings } from '../platform/settings';
import { emptyTables } from './database';
import { runJobs } from './jobs';
import { sampleListing } from './listings';
import { type Input, requestFor } from './requests';

const START = Date.parse('2026-03-02T03:00:00Z');

const PASSWORD = 'mật khẩu dài';

/** Hashing is slow by design, so all test users share one hash. */
const passwordHash = hashPassword(PASSWORD);

/** Who is calling: a user from `signUp`, an address, or both. */
interface Sender {
  token?: string;
  address?: string;
}

function clientOf(context: Context, web?: WebBuild) {
  const app = createApp(context, web);

  async function call(name: CallName, input: Input = {}, { token, address }: Sender = {}) {
    const response = await app.fetch(requestFor(calls[name], input, token), { peer: address });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The body of a call that must succeed. */
  async function ok(name: CallName, input?: Input, sender?: Sender) {
    const { status, body } = await call(name, input, sender);
    if (status !== 200) throw new Error(`${name} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  return { request: app.request, call, ok };
}

/** A whole server with simulated providers and a clock that stands still, for tests and benchmarks. */
export async function openServer(database: Database) {
  const dataDir = await mkdtemp(join(tmpdir(), 'chophien-test-'));
  const logLines: string[] = [];
  let time = START;
  let signUps = 0;

  const context = await openContext(readSettings({ DATA_DIR: dataDir }), {
    database,
    log: createLog('debug', { write: (line) => logLines.push(line) }),
    now: () => time,
  });

  const simulators = await startSimulators(context);
  context.settings.simulated = simulators.senders;
  const payments = await startPaymentSimulators(context);
  context.settings.simulatedPayments = payments.settings;

  return {
    async reset() {
      time = START;
      logLines.length = 0;
      await emptyTables(context);
      simulators.reset();
      payments.reset();
    },

    async close() {
      await Promise.all([simulators.close(), payments.close()]);
      await context.close();
      await rm(dataDir, { recursive: true });
    },

    context,
    logLines,
    simulators: { ...simulators, payments },
    ...clientOf(context),

    /** A second server on the same database, with other settings or a web build. */
    variant: (settings: Partial<Settings>, web?: WebBuild) =>
      clientOf({ ...context, settings: { ...context.settings, ...settings } }, web),

    /** Runs what is queued, and what that queues. It throws what a job throws. */
    runJobs: () => runJobs(context, jobs),

    /** The codes, links and mail that have arrived, newest first. Mail needs `runJobs` first. */
    outbox: async () => (await readOutbox(context)).items,

    advance(ms: number) {
      time += ms;
    },

    /** A new user who is logged in. Pass it as the sender of a call. */
    async signUp(full_name = 'Nguyễn Thị Lan') {
      signUps += 1;
      const user = { full_name, phone: `0${903_000_000 + signUps}` };
      const [row] = await context
        .db()
        .insert(users)
        .values({ ...user, password_hash: await passwordHash, created_at: new Date(time) })
        .returning({ id: users.id });
      const { id } = found(row);
      return { ...user, password: PASSWORD, id, token: await startSession(context, id) };
    },

    /** The same for a member of staff. */
    async signUpStaff(role: Role = 'administrator') {
      const user = await this.signUp('Lê Văn Quản');
      await context.db().update(users).set({ role }).where(eq(users.id, user.id));
      return user;
    },

    /** Puts listings live, each a sample with the given changes. Answers their ids. */
    async publish(...changes: Partial<NewListing>[]) {
      const sample = sampleListing(await getImportAccountId(context), time);
      return publishListings(
        context,
        changes.map((change) => ({ ...sample, ...change })),
      );
    },
  };
}

export type Server = Awaited<ReturnType<typeof openServer>>;
