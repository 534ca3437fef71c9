import { BALANCE_REMAINS, formatExactPrice } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { PersonalData } from '../../platform/personalData';
import { mainOf, promotionalOf, SYSTEM } from './accounts';
import { balancesOf, lockWallets } from './balances';
import { moveMoney } from './moveMoney';
import { listTransactions } from './transactions';

/**
 * Refuses to let an account go with more money than its owner agreed to give up. The wallet stays
 * locked, so no payment can land between this and the deletion.
 */
export async function assertForfeitAgreed(context: Context, userId: number, agreed = 0) {
  const [wallet] = await lockWallets(context, [userId]);
  const left = wallet ? wallet.main + wallet.promotional : 0;
  if (left > agreed) {
    const message = `Ví của bạn còn ${formatExactPrice(left)}. Bạn hãy dùng hết, hoặc xác nhận bỏ số dư này khi xóa tài khoản.`;
    throw brokenRule(BALANCE_REMAINS, message);
  }
}

export const walletPersonalData: PersonalData = {
  export: async (context, userId) => ({
    balances: await balancesOf(context, userId),
    transactions: await listTransactions(context, userId, {}),
  }),

  /** The ledger outlives the account, and names no one. Its last transfer says what was left. */
  async erase(context, userId) {
    const { main, promotional } = await balancesOf(context, userId);
    if (main + promotional === 0) return;
    await moveMoney(context, {
      key: `closure:${userId}`,
      type: 'closure',
      description: 'Số dư còn lại khi xóa tài khoản',
      entries: [
        { account: mainOf(userId), amount: -main },
        { account: SYSTEM.unclaimed, amount: main },
        { account: promotionalOf(userId), amount: -promotional },
        { account: SYSTEM.promotion, amount: promotional },
      ],
    });
  },
};
