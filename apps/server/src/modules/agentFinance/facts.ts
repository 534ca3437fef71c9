import { and, count, eq, gte, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { agentMembers } from '../agentLink';
import { commissions, memberInvoices } from '../commission';
import { invoices } from '../invoice';
import { listings } from '../listing';
import { ledgerEntries, ledgerTransfers } from '../wallet';
import { isWithin, periodOf, type Scope } from './report';
import { memberTransfers } from './tables';

const total = (figure: SQLWrapper) => sql`sum(${figure})`.mapWith(Number);

const BY_MEMBER_AND_PERIOD = sql`1, 2`;

export function joinings({ db }: Context, scope: Scope) {
  const { agent_id, user_id, joined_at } = agentMembers;
  return db()
    .select({ user_id, date: periodOf(scope, joined_at), joined: count() })
    .from(agentMembers)
    .where(and(eq(agent_id, scope.agentId), isWithin(scope, joined_at)))
    .groupBy(BY_MEMBER_AND_PERIOD);
}

export function postings({ db }: Context, scope: Scope) {
  const { agent_id, user_id, joined_at } = agentMembers;
  const { published_at } = listings;
  return db()
    .select({ user_id, date: periodOf(scope, published_at), listings: count() })
    .from(agentMembers)
    .innerJoin(listings, and(eq(listings.user_id, user_id), gte(published_at, joined_at)))
    .where(and(eq(agent_id, scope.agentId), isWithin(scope, published_at)))
    .groupBy(BY_MEMBER_AND_PERIOD);
}

export function topUps({ db }: Context, scope: Scope) {
  const { agent_id, user_id, joined_at } = agentMembers;
  const { created_at, type } = ledgerTransfers;
  return db()
    .select({ user_id, date: periodOf(scope, created_at), deposited: total(ledgerEntries.amount) })
    .from(agentMembers)
    .innerJoin(ledgerEntries, eq(ledgerEntries.user_id, user_id))
    .innerJoin(ledgerTransfers, eq(ledgerTransfers.id, ledgerEntries.transfer_id))
    .where(
      and(
        eq(agent_id, scope.agentId),
        eq(type, 'deposit'),
        gte(created_at, joined_at),
        isWithin(scope, created_at),
      ),
    )
    .groupBy(BY_MEMBER_AND_PERIOD);
}

export function purchases({ db }: Context, scope: Scope) {
  const { agent_id, user_id, invoice_id, paid_at } = memberInvoices;
  return db()
    .select({
      user_id,
      date: periodOf(scope, paid_at),
      invoices: count(),
      paid: total(invoices.total),
      refunded: total(invoices.refunded),
    })
    .from(memberInvoices)
    .innerJoin(invoices, eq(invoices.id, invoice_id))
    .where(and(eq(agent_id, scope.agentId), isWithin(scope, paid_at)))
    .groupBy(BY_MEMBER_AND_PERIOD);
}

export function transfers({ db }: Context, scope: Scope) {
  const { agent_id, user_id, amount, created_at } = memberTransfers;
  return db()
    .select({ user_id, date: periodOf(scope, created_at), transferred: total(amount) })
    .from(memberTransfers)
    .where(and(eq(agent_id, scope.agentId), isWithin(scope, created_at)))
    .groupBy(BY_MEMBER_AND_PERIOD);
}

export function earnings({ db }: Context, scope: Scope) {
  const { agent_id, invoice_id, amount, created_at } = commissions;
  return db()
    .select({
      user_id: memberInvoices.user_id,
      date: periodOf(scope, created_at),
      earned: total(sql`greatest(${amount}, 0)`),
      taken_back: total(sql`greatest(-${amount}, 0)`),
    })
    .from(commissions)
    .innerJoin(memberInvoices, eq(memberInvoices.invoice_id, invoice_id))
    .where(and(eq(agent_id, scope.agentId), isWithin(scope, created_at)))
    .groupBy(BY_MEMBER_AND_PERIOD);
}
