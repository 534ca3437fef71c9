import { sumOf } from '@chophien/domain';
import { grantAllowance, revokeAllowances } from '../../promotion';
import { findService } from '../prices';
import { lineOf, type Product } from './product';

export const pushUpPack: Product = {
  async price(context, item) {
    if (!('count' in item)) return undefined;
    const terms = await findService(context, item.service_id);
    return terms && lineOf(terms, item.count);
  },

  async deliver(context, lines, { id, user_id }) {
    await grantAllowance(context, {
      userId: user_id,
      kind: 'push_up',
      count: sumOf(lines, ({ quantity }) => quantity),
      key: `service:${id}:push_up`,
      invoiceId: id,
    });
  },

  takeBack: (context, _lines, { id }) => revokeAllowances(context, id),
};
