import * as z from 'zod/mini';
import { TRANSFER_METHOD } from '../business/constants';
import { idSchema } from '../text/schemas';

export type TransferMethod = (typeof TRANSFER_METHOD)[keyof typeof TRANSFER_METHOD];

/** For one member in one transfer. */
export const TRANSFER_AMOUNT = { min: 1000, max: 50_000_000 };

export const TRANSFER_MESSAGES = {
  range: 'Mỗi thành viên nhận được từ 1.000 đ đến 50.000.000 đ trong một lần chuyển.',
  nobody: 'Bạn chưa nhập số tiền cho thành viên nào.',
  unequal: 'Khi chuyển đều, mọi thành viên phải nhận cùng một số tiền.',
  twice: 'Mỗi thành viên chỉ được có một số tiền.',
};

/** A transfer was refused, since it does not name exactly the agent's present members. */
export const MEMBERS_CHANGED = 'members_changed';

const MOST_SHARES = 1000;

export function isTransferAmount(amount: number): boolean {
  return amount >= TRANSFER_AMOUNT.min && amount <= TRANSFER_AMOUNT.max;
}

const shareSchema = z.object({
  user_id: idSchema,
  amount: z
    .int(TRANSFER_MESSAGES.range)
    .check(z.refine((amount) => amount === 0 || isTransferAmount(amount), TRANSFER_MESSAGES.range)),
});
export type TransferShare = z.infer<typeof shareSchema>;

const distinct = (values: number[]) => new Set(values).size;

export const memberTransferSchema = z
  .object({
    request_id: z.uuid(),
    method: z.literal([TRANSFER_METHOD.all, TRANSFER_METHOD.separate]),
    /** Every member that was shown, with 0 for one who gets nothing. */
    members: z.array(shareSchema).check(
      z.maxLength(MOST_SHARES),
      z.refine((shares) => shares.some(({ amount }) => amount > 0), TRANSFER_MESSAGES.nobody),
      z.refine(
        (shares) => distinct(shares.map(({ user_id }) => user_id)) === shares.length,
        TRANSFER_MESSAGES.twice,
      ),
    ),
  })
  .check(
    z.refine(
      ({ method, members }) =>
        method !== TRANSFER_METHOD.all || distinct(members.map(({ amount }) => amount)) <= 1,
      { error: TRANSFER_MESSAGES.unequal, path: ['members'] },
    ),
  );
export type MemberTransfer = z.infer<typeof memberTransferSchema>;

export const transferReceiptSchema = z.object({
  transaction_id: z.int(),
  total: z.int(),
  recipients: z.int(),
});
export type TransferReceipt = z.infer<typeof transferReceiptSchema>;
