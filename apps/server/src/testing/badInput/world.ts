import { CATEGORY } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { startSession, updateUser, users } from '../../modules/account';
import { prepareContent } from '../../modules/content';
import { DEMO_ROLES, fillDemo } from '../../modules/demo';
import { found } from '../../platform/http/apiError';
import { emptyTables, openTestDatabase } from '../database';
import { giveMoney } from '../money';
import { openServer, type Server } from '../openServer';
import { makersOn } from '../owned';
import { withoutTrace } from './rewindable';

const DEMO_LISTINGS = 12;

export type User = Awaited<ReturnType<Server['signUp']>>;

async function populate(server: Server) {
  const { context } = server;
  // Zalo's tokens are never renewed in a transaction, which this world always is.
  delete context.settings.simulated?.zalo;
  await fillDemo(context, () => {}, DEMO_LISTINGS);
  await prepareContent(context);

  async function logIn(login: typeof DEMO_ROLES.seller): Promise<User> {
    const [row] = await context.db().select().from(users).where(eq(users.phone, login.phone));
    const { id } = found(row);
    return { ...login, id, token: await startSession(context, id) };
  }
  const people = {
    seller: await logIn(DEMO_ROLES.seller),
    owner: await server.signUp(),
    recruiter: await logIn(DEMO_ROLES.recruiter),
    seeker: await logIn(DEMO_ROLES['job seeker']),
    agent: await logIn(DEMO_ROLES.agent),
    member: await logIn(DEMO_ROLES['agent’s member']),
    newcomer: await logIn(DEMO_ROLES.newcomer),
    administrator: await logIn(DEMO_ROLES.administrator),
  };
  await giveMoney(context, people.owner.id, 400_000);
  for (const [role, { id }] of Object.entries(people)) {
    await updateUser(context, id, { email: `${role}@example.com` });
  }
  const [listingId, jobId] = await server.publish(
    { user_id: people.seller.id, phone: people.seller.phone },
    {
      user_id: people.recruiter.id,
      phone: people.recruiter.phone,
      category_id: CATEGORY.job,
      subcategory_id: CATEGORY.jobDescription,
      price: null,
    },
  );
  await server.runJobs();
  const live = { listingId: found(listingId), jobId: found(jobId) };
  // In a transaction, codes are queued too.
  const outbox = () => server.runJobs().then(server.outbox);
  return { ...server, ...live, outbox, people, make: makersOn(server, live.listingId) };
}

/** A small demo, which has rows of every feature, with someone logged in for each role. */
export type World = Awaited<ReturnType<typeof populate>>;

export async function withWorld<Result>(work: (world: World) => Promise<Result>): Promise<Result> {
  const outer = await openTestDatabase();
  await emptyTables(outer);
  return withoutTrace(outer, async (database) => {
    const server = await openServer(database);
    return populate(server).then(work).finally(server.close);
  });
}
