import {
  formatExactPrice,
  MEMBERS_CHANGED,
  type MemberTransfer,
  sumOf,
  type TransferReceipt,
  type TransferShare,
  transactionsUrl,
} from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { memberIdsOf } from '../agentLink';
import { notify } from '../notification';
import { mainOf, moveMoney, requestReused } from '../wallet';
import { memberTransfers } from './tables';

const ascending = (ids: number[]) => [...ids].sort((a, b) => a - b);

const describe = (shares: TransferShare[]) =>
  shares
    .map(({ user_id, amount }) => `${user_id}:${amount}`)
    .sort()
    .join();

function membersChanged() {
  const message =
    'Danh sách thành viên vừa thay đổi nên chưa có khoản nào được chuyển. Bạn hãy xem lại rồi chuyển lại.';
  return brokenRule(MEMBERS_CHANGED, message);
}

/** The ledger's id for a request that was already carried out. */
async function findRepeat(
  { db }: Context,
  agentId: number,
  requestId: string,
  shares: TransferShare[],
) {
  const { agent_id, request_id } = memberTransfers;
  const earlier = await db()
    .select()
    .from(memberTransfers)
    .where(and(eq(agent_id, agentId), eq(request_id, requestId)));
  if (earlier.length > 0 && describe(earlier) !== describe(shares)) throw requestReused();
  return earlier[0]?.transfer_id;
}

/** Moves money from the agent's main balance to its members', all or nothing, once for a request. */
export function transferToMembers(
  context: Context,
  agentId: number,
  { request_id, members }: MemberTransfer,
): Promise<TransferReceipt> {
  const shownIds = ascending(members.map(({ user_id }) => user_id));
  const shares = members.filter(({ amount }) => amount > 0);
  const total = sumOf(shares, ({ amount }) => amount);
  const figures = { total, recipients: shares.length };

  const isCurrent = async () =>
    ascending(await memberIdsOf(context, agentId)).join() === shownIds.join();

  return context.transaction(async () => {
    // Asked before locking too, so that naming strangers cannot hold up their accounts.
    const mayGo = await isCurrent();
    for (const id of ascending(mayGo ? [agentId, ...shownIds] : [agentId])) {
      await lockUser(context, id);
    }
    const earlierId = await findRepeat(context, agentId, request_id, shares);
    if (earlierId) return { ...figures, transaction_id: earlierId };
    if (!mayGo || !(await isCurrent())) throw membersChanged();

    const { id } = await moveMoney(context, {
      key: `members:${agentId}:${request_id}`,
      type: 'transfer',
      // Every party reads this, so it tells of no other.
      description: 'Đại lý chuyển tiền cho thành viên',
      entries: [
        { account: mainOf(agentId), amount: -total },
        ...shares.map(({ user_id, amount }) => ({ account: mainOf(user_id), amount })),
      ],
    });

    const common = { agent_id: agentId, request_id, transfer_id: id };
    const created_at = new Date(context.now());
    await context
      .db()
      .insert(memberTransfers)
      .values(shares.map((share) => ({ ...share, ...common, created_at })));

    for (const { user_id, amount } of shares) {
      await notify(context, {
        user_id,
        kind: 'money',
        title: `Bạn nhận được ${formatExactPrice(amount)}`,
        body: 'Đại lý của bạn đã chuyển số tiền này vào tài khoản chính của bạn.',
        url: transactionsUrl({}, { id }),
      });
    }
    return { ...figures, transaction_id: id };
  });
}
