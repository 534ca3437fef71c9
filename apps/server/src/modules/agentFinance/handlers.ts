import type { DateType } from '@chophien/domain';
import type { Context } from '../../platform/context';
import type { Handlers } from '../../platform/http/handler';
import { debtOf } from '../commission';
import { earnings, joinings, postings, purchases, topUps, transfers } from './facts';
import { type Fact, report, type Scope } from './report';
import { transferToMembers } from './transfer';

function scopeOf({ user, now }: Context & { user: { id: number } }, dateType: DateType): Scope {
  return { agentId: user.id, dateType, now: now() };
}

export const agentFinanceHandlers = {
  transferToMembers: (transfer, context) => transferToMembers(context, context.user.id, transfer),

  async getMemberStatistic({ date_type }, context) {
    const scope = scopeOf(context, date_type);
    const facts: Fact<'joined' | 'listings' | 'invoices'>[] = [
      ...(await joinings(context, scope)),
      ...(await postings(context, scope)),
      ...(await purchases(context, scope)),
    ];
    return report(context, scope, facts, (total) => ({
      joined: total('joined'),
      listings: total('listings'),
      invoices: total('invoices'),
    }));
  },

  async getInvoiceStatistic({ date_type }, context) {
    const scope = scopeOf(context, date_type);
    const facts: Fact<'invoices' | 'paid' | 'refunded'>[] = await purchases(context, scope);
    return report(context, scope, facts, (total) => ({
      invoices: total('invoices'),
      paid: total('paid'),
      refunded: total('refunded'),
    }));
  },

  async getTransactionStatistic({ date_type }, context) {
    const scope = scopeOf(context, date_type);
    const facts: Fact<'transferred' | 'deposited' | 'paid' | 'refunded'>[] = [
      ...(await transfers(context, scope)),
      ...(await topUps(context, scope)),
      ...(await purchases(context, scope)),
    ];
    return report(context, scope, facts, (total) => ({
      transferred: total('transferred'),
      deposited: total('deposited'),
      spent: total('paid') - total('refunded'),
    }));
  },

  async getCommissionStatistic({ date_type }, context) {
    const scope = scopeOf(context, date_type);
    const facts: Fact<'earned' | 'taken_back'>[] = await earnings(context, scope);
    const statistic = await report(context, scope, facts, (total) => ({
      earned: total('earned'),
      taken_back: total('taken_back'),
    }));
    return { ...statistic, debt: await debtOf(context, scope.agentId) };
  },
} satisfies Partial<Handlers>;
