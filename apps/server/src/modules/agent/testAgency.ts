import { USER_TYPE } from '@chophien/domain';
import type { startTestServer } from '../../testing';
import { startSession, users } from '../account';
import { decideAgency } from './review';

type Server = Awaited<ReturnType<typeof startTestServer>>;

interface Person {
  id: number;
  phone: string;
  token: string;
}

const NO_STAFF = 0;

let people = 0;

/** Shortcuts for tests of agents and their members. */
export function agencySteps(server: Server) {
  const { context } = server;

  /** Logged in without a password, which is much quicker than signing up. */
  async function person(full_name = 'Ngô Thùy Trang'): Promise<Person> {
    people += 1;
    const phone = `0${905_000_000 + people}`;
    const [row] = await context
      .db()
      .insert(users)
      .values({ full_name, phone, created_at: new Date(context.now()) })
      .returning({ id: users.id });
    if (!row) throw new Error('The user was not stored');
    return { id: row.id, phone, token: await startSession(context, row.id) };
  }

  async function approve(user: Person): Promise<void> {
    await server.ok('changeUserType', { type: USER_TYPE.agent, name: 'Hoàng Long' }, user);
    const requested_at = new Date(context.now()).toISOString();
    await decideAgency(context, NO_STAFF, { id: user.id, requested_at, approve: true });
  }

  const invite = (agent: Person, { phone }: { phone: string }) =>
    server.ok('inviteMember', { id: agent.id, phone }, agent);

  async function link(agent: Person, user: Person): Promise<Person> {
    await server.ok('acceptInvite', { id: Object(await invite(agent, user)).id }, user);
    return user;
  }

  return {
    person,
    approve,
    invite,
    link,
    member: async (agent: Person) => link(agent, await person()),

    async agent(): Promise<Person> {
      const user = await person('Bùi Hoàng Long');
      await approve(user);
      await server.ok('acceptUpgrade', { id: user.id }, user);
      return user;
    },
  };
}
