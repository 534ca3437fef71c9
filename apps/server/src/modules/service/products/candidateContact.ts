import { found } from '../../../platform/http/apiError';
import { assertCanBuyCandidate, grantCandidate, revokeCandidate } from '../../candidate';
import { findService } from '../prices';
import { lineOf, type Product } from './product';

export const candidateContact: Product = {
  async price(context, item) {
    if (!('candidate_id' in item)) return undefined;
    const terms = await findService(context, item.service_id);
    return terms && { ...lineOf(terms, 1), candidate_id: item.candidate_id };
  },

  async check(context, lines, _listing, buyerId) {
    for (const { candidate_id } of lines) {
      await assertCanBuyCandidate(context, buyerId, found(candidate_id));
    }
  },

  async deliver(context, lines, invoice) {
    for (const { candidate_id } of lines) {
      await grantCandidate(context, invoice, found(candidate_id));
    }
  },

  takeBack: (context, _lines, { id }) => revokeCandidate(context, id),
};
