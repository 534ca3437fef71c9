import { HOUR_MS } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import type { PersonalData } from '../../platform/personalData';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { withUser } from '../account';
import { assertForfeitAgreed } from '../wallet';
import { redeemAuthorization } from './authorization';

const EXPORTS_PER_USER: RateLimit = {
  name: 'personal-data',
  max: 10,
  windowMs: HOUR_MS,
  reason: 'Bạn đã tải dữ liệu quá nhiều lần.',
};

/** `keepers` are all who keep something about a person, in the order in which they erase it. */
export function createPersonalDataHandlers(keepers: Record<string, PersonalData>) {
  return {
    async exportPersonalData(_input, context) {
      await spend(context, EXPORTS_PER_USER, context.user.id);
      const data: Record<string, unknown> = { exported_at: new Date(context.now()).toISOString() };
      for (const [name, keeper] of Object.entries(keepers)) {
        data[name] = await keeper.export(context, context.user.id);
      }
      return data;
    },

    deleteAccount: ({ proof, forfeit }, context) =>
      withUser(context, context.user.id, async ({ id }) => {
        await assertForfeitAgreed(context, id, forfeit);
        await redeemAuthorization(context, 'delete_account', proof);
        for (const keeper of Object.values(keepers)) await keeper.erase(context, id);
        return {};
      }),
  } satisfies Partial<Handlers>;
}
