import { randomUUID } from 'node:crypto';
import type { CallName, OwnedKind } from '@chophien/api/contract';
import * as z from 'zod/mini';
import { startSession } from '../modules/account';
import { agencySteps } from '../modules/agent/testAgency';
import { notify } from '../modules/notification';
import { hiringSteps } from '../modules/recruiter/testHiring';
import { recordLead } from '../modules/tracking/leads';
import { found } from '../platform/http/apiError';
import { giveMoney } from './money';
import type { Server } from './openServer';
import type { Input } from './requests';

/** Only the owner's things hold it. */
export const PRIVATE = 'riêng tư của chủ';

/** The first row of each table is the owner's, or the listing. */
export const FIRST = 1;

/** The second user, who has called about each of the owner's listings. */
const LEAD_ID = 2;

export interface Owner {
  id: number;
  phone: string;
  token: string;
}

const rowSchema = z.object({ id: z.int(), is_current: z.optional(z.boolean()) });
const listSchema = z.object({ items: z.array(rowSchema) });

/** For each kind, what makes a thing that the user owns and answers its id. */
export function makersOn(
  server: Server,
  liveListingId = FIRST,
): Record<OwnedKind, (user: Owner) => Promise<number>> {
  const { context } = server;
  const agency = agencySteps(server);
  const hiring = hiringSteps(server);
  let made = 0;

  const idOf = async (name: CallName, input: Input, user: Owner) =>
    z.parse(rowSchema, await server.ok(name, input, user)).id;
  const itemsOf = async (name: CallName, user: { token: string }) =>
    z.parse(listSchema, await server.ok(name, {}, user)).items;
  const newestOf = async (name: CallName, user: Owner) => found((await itemsOf(name, user))[0]).id;

  return {
    async application(user) {
      const applicant = await hiring.seeker({ description: PRIVATE, is_findable: false });
      return hiring.apply(applicant, await hiring.postJob(user));
    },
    async conversation(user) {
      const id = await idOf('openConversation', { classified_id: liveListingId }, user);
      await server.ok('unblockPartner', { id }, user);
      await server.ok('sendMessage', { id, client_id: randomUUID(), text: PRIVATE }, user);
      return id;
    },
    deposit: (user) => idOf('createDeposit', { amount: 50_000, request_id: randomUUID() }, user),
    async invite(user) {
      return z.parse(rowSchema, await agency.invite(await agency.agent(), user)).id;
    },
    invoice: (user) =>
      idOf('buyPushUps', { count: 100, expected_total: 500_000, request_id: randomUUID() }, user),
    async listing(user) {
      const id = found((await server.publish({ user_id: user.id, phone: null }))[0]);
      await recordLead(context, { listing_id: id, user_id: LEAD_ID, type: 0 });
      return id;
    },
    async login(user) {
      const logins = await itemsOf('getLogins', { token: await startSession(context, user.id) });
      return found(logins.find(({ is_current }) => is_current)).id;
    },
    async notification(user) {
      const content = { title: PRIVATE, body: PRIVATE, url: '/' };
      await notify(context, { user_id: user.id, kind: 'account', ...content });
      return newestOf('getNotifications', user);
    },
    savedSearch: (user) =>
      idOf('saveSearch', { name: PRIVATE, filters: { q: `xe ${++made}` } }, user),
    async transaction(user) {
      await giveMoney(context, user.id, 1000);
      return newestOf('getTransactions', user);
    },
  };
}
