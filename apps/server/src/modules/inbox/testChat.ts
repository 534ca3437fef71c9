import { randomUUID } from 'node:crypto';
import type { startTestServer } from '../../testing';
import type { NewListing } from '../posting';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type Person = { id: number; token: string };

/** For tests: people who write to each other. */
export function chatOn(server: Server) {
  const send = (from: Person, id: number, text: string, client_id = randomUUID()) =>
    server.call('sendMessage', { id, text, client_id }, from);

  async function about(seller: Person, buyer: Person, changes: Partial<NewListing> = {}) {
    const [classified_id] = await server.publish({ user_id: seller.id, ...changes });
    const { id } = await server.ok('openConversation', { classified_id }, buyer);
    return { id, classified_id };
  }

  async function start(changes?: Partial<NewListing>) {
    const seller = await server.signUp('Lê Quốc Bảo');
    const buyer = await server.signUp('Trần Thu Hà');
    return { seller, buyer, ...(await about(seller, buyer, changes)) };
  }

  return {
    send,
    about,
    start,
    thread: (user: Person, id: number, page = {}) => server.ok('getThread', { id, ...page }, user),
    inbox: async (user: Person) => (await server.ok('getConversations', {}, user)).items,
  };
}
