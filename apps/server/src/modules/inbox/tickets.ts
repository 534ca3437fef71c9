import { CHAT_FAILURE, SECOND_MS, TICKET_SECONDS, type TicketPurpose } from '@chophien/domain';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Caller, Handlers } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { hashToken, randomToken } from '../../platform/secrets';
import { contactsOf, findPeople } from '../account';
import { TICKETS_PER_USER } from './limits';
import { tickets } from './tables';

async function issueTicket({ db, now }: Context, caller: Caller, purpose: TicketPurpose) {
  const { id: user_id, session_id } = caller;
  const ticket = randomToken();
  const expires_at = new Date(now() + TICKET_SECONDS * SECOND_MS);

  // A login's unused tickets go when it asks for another, or with the login.
  await db()
    .delete(tickets)
    .where(and(eq(tickets.session_id, session_id), lte(tickets.expires_at, new Date(now()))));
  await db()
    .insert(tickets)
    .values({ ticket_hash: hashToken(ticket), purpose, user_id, session_id, expires_at });
  return ticket;
}

/** Uses the ticket up. Nothing comes back for one that is used, late or meant for something else. */
export async function spendTicket({ db, now }: Context, ticket: string, purpose: TicketPurpose) {
  const [row] = await db()
    .delete(tickets)
    .where(
      and(
        eq(tickets.ticket_hash, hashToken(ticket)),
        eq(tickets.purpose, purpose),
        gt(tickets.expires_at, new Date(now())),
      ),
    )
    .returning();
  return row;
}

async function identityOf(context: Context, id: number) {
  const { name, avatar_url, user_type_id } = found((await findPeople(context, [id])).get(id));
  return { id, full_name: name, avatar_url, user_type_id, ...(await contactsOf(context, id)) };
}

export const ticketHandlers = {
  async requestTicket({ purpose }, context) {
    await spend(context, TICKETS_PER_USER, context.user.id);
    const ticket = await issueTicket(context, context.user, purpose);
    return { ticket, expires_in: TICKET_SECONDS };
  },

  async redeemTicket({ ticket, purpose }, context) {
    const spent = await spendTicket(context, ticket, purpose);
    if (!spent) {
      const reason = 'Yêu cầu đăng nhập đã hết hạn hoặc đã được dùng. Bạn hãy thử lại.';
      throw brokenRule(CHAT_FAILURE.ticketInvalid, reason);
    }
    return identityOf(context, spent.user_id);
  },

  getSharedIdentity: (_input, context) => identityOf(context, context.user.id),
} satisfies Partial<Handlers>;
