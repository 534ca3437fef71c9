import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import { found } from '../../platform/http/apiError';
import type { startTestServer } from '../../testing';
import { startSession, users } from '../account';
import type { NewListing } from '../posting';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type Person = { id: number; token: string };

/** For tests: people who write to each other. */
export function chatOn(server: Server) {
  const send = (from: Person, id: number, text: string, client_id = randomUUID()) =>
    server.call('sendMessage', { id, text, client_id }, from);

  async function about(seller: Person, buyer: Person, changes: Partial<NewListing> = {}) {
    const [classified_id] = await server.publish({ user_id: seller.id, ...changes });
    const opened = await server.ok('openConversation', { classified_id }, buyer);
    return { ...calls.openConversation.output.parse(opened), classified_id };
  }

  /** Quicker than signing up, which hashes a password. */
  async function person(full_name: string, phone: string): Promise<Person> {
    const { context } = server;
    const row = { full_name, phone, created_at: new Date(context.now()) };
    const { id } = found((await context.db().insert(users).values(row).returning())[0]);
    return { id, token: await startSession(context, id) };
  }

  async function start(changes?: Partial<NewListing>) {
    const seller = await person('Lê Quốc Bảo', '0903111111');
    const buyer = await person('Trần Thu Hà', '0903222222');
    return { seller, buyer, ...(await about(seller, buyer, changes)) };
  }

  return {
    send,
    about,
    start,
    thread: (user: Person, id: number, page = {}) => server.ok('getThread', { id, ...page }, user),
    inbox: async (user: Person) =>
      calls.getConversations.output.parse(await server.ok('getConversations', {}, user)).items,
  };
}
