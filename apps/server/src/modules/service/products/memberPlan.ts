import { SERVICE } from '@chophien/domain';
import { found } from '../../../platform/http/apiError';
import { updateLine } from '../../invoice';
import { settleQuota } from '../../lifecycle';
import { endMemberships, listPlans, startMembership } from '../../plan';
import { revokeAllowances, stopPeriodsOfInvoice } from '../../promotion';
import type { Product } from './product';

export const memberPlan: Product = {
  async price(context, item) {
    if (!('plan_id' in item)) return undefined;
    const plan = (await listPlans(context)).find(({ id }) => id === item.plan_id);
    if (!plan?.is_on_sale) return undefined;

    const { extra_listings, push_ups, vip_days } = plan;
    return {
      service_id: SERVICE.plan,
      plan_id: plan.id,
      plan_contents: { extra_listings, push_ups, vip_days },
      name: plan.name,
      unit: 'plan',
      quantity: 1,
      unit_price: plan.price,
    };
  },

  async deliver(context, lines, invoice) {
    for (const line of lines) {
      const term = await startMembership(context, {
        userId: invoice.user_id,
        invoiceId: invoice.id,
        planId: found(line.plan_id),
        name: line.name,
        contents: found(line.plan_contents),
      });
      await updateLine(context, line.id, term);
    }
    await settleQuota(context, invoice.user_id);
  },

  async takeBack(context, _lines, { id, user_id }) {
    await endMemberships(context, id);
    await revokeAllowances(context, id);
    await stopPeriodsOfInvoice(context, id);
    await settleQuota(context, user_id);
  },
};
