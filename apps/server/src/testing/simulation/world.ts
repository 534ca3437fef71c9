import type { Call, InputOf, OutputOf } from '@chophien/api/contract';
import { FAILURE_CODE } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { createApp } from '../../app';
import { startSession, users } from '../../modules/account';
import { startPaymentSimulators } from '../../modules/payment';
import { publishListings } from '../../modules/posting';
import type { Context } from '../../platform/context';
import { createLog } from '../../platform/log';
import { sampleListing } from '../listings';
import { addUsers } from '../money';
import { requestFor } from '../requests';

const FIRST_PHONE = 904_000_000;

/** A user, with their own notes of what they did, which the server's books must match. */
export interface Seller {
  id: number;
  token: string;
  listingId: number;
  /** The amounts that they really paid at a gateway or a bank. */
  payments: number[];
  /** One for each purchase, however often they sent it. */
  invoiceIds: number[];
  pointsExchanged: number;
  /** What their agent sent them or, for the agent, minus what it sent. */
  transferred: number;
}

/** The real API and the payment simulators on an empty database, with a clock of their own. */
export async function openWorld(base: Context, sellerCount: number) {
  const clock = { time: base.now() };
  const problems: string[] = [];
  const events = new Map<string, number>();
  const count = (event: string) => void events.set(event, (events.get(event) ?? 0) + 1);

  const context: Context = {
    ...base,
    settings: { ...base.settings },
    log: createLog('error', {
      write(line) {
        const isStagedOutage = line.includes('HTTP 503');
        if (!isStagedOutage) problems.push(`The server logged ${line}`);
      },
    }),
    now: () => clock.time,
  };
  const payments = await startPaymentSimulators(context);
  context.settings.simulatedPayments = payments.settings;
  const app = createApp(context);

  /** Answers undefined when a business rule refuses. Any other failure is a problem. */
  async function ask<C extends Call>(
    call: C,
    input: InputOf<C>,
    { token }: { token: string },
  ): Promise<OutputOf<C> | undefined> {
    const response = await app.fetch(requestFor(call, input, token), {});
    const body: unknown = await response.json();
    if (response.ok) return z.parse<C['output']>(call.output, body);

    const { code } = z.parse(z.object({ code: z.string() }), body);
    if (response.status === 400 && code !== FAILURE_CODE.invalid) count(`refused: ${code}`);
    else problems.push(`${call.path} answered ${response.status}: ${JSON.stringify(body)}`);
    return undefined;
  }

  async function logIn(id: number, role: 'user' | 'administrator') {
    const phone = `0${FIRST_PHONE + id}`;
    await context.db().update(users).set({ phone, role }).where(eq(users.id, id));
    return { id, token: await startSession(context, id) };
  }

  async function postListing(userId: number): Promise<number> {
    const [id] = await publishListings(context, [sampleListing(userId, clock.time)]);
    if (!id) throw new Error('The listing was not stored');
    return id;
  }

  const [adminId = 0, ...sellerIds] = await addUsers(context, sellerCount + 1);
  const admin = await logIn(adminId, 'administrator');
  const sellers: Seller[] = [];
  for (const id of sellerIds) {
    const notes = { payments: [], invoiceIds: [], pointsExchanged: 0, transferred: 0 };
    sellers.push({ ...(await logIn(id, 'user')), listingId: await postListing(id), ...notes });
  }

  return { context, clock, payments, admin, sellers, problems, events, count, ask, postListing };
}

export type World = Awaited<ReturnType<typeof openWorld>>;
