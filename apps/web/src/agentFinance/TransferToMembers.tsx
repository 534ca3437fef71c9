import {
  getAccount,
  getMembers,
  transferToMembers,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { formatExactPrice, isTransient, mapRemote } from '@chophien/domain';
import { MemberTransferDialog, type MemberTransferDialogProps } from '@chophien/ui';
import { useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';

const UNSURE =
  'Chưa rõ tiền đã được chuyển hay chưa. Bạn hãy bấm chuyển lần nữa để kiểm tra, tiền sẽ không bị trừ hai lần.';

function useParties(): MemberTransferDialogProps['parties'] {
  const account = useCall(getAccount, {});
  const members = useCall(getMembers, {});
  if (account.status !== 'ready') return account;

  return mapRemote(members, ({ items }) => ({
    balance: account.data.main_balance,
    members: items
      .filter(({ is_suspended }) => !is_suspended)
      .map(({ id, name, label }) => ({ id, name: label ? `${name} (${label})` : name })),
  }));
}

export function TransferToMembers({ onClose }: { onClose: () => void }) {
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const action = useAction(transferToMembers);
  // One key for the dialog, so that a try after a lost answer cannot pay twice, even if edited.
  const [request_id] = useState(() => uuid());

  const transfer: MemberTransferDialogProps['onTransfer'] = async (order) => {
    const { data, failure } = await action.run({ ...order, request_id });
    if (failure && isTransient(failure)) return { ...failure, message: UNSURE };

    await Promise.all([refresh(getAccount, {}), refresh(getMembers, {})]);
    if (data) {
      const message = `Đã chuyển ${formatExactPrice(data.total)} cho ${data.recipients} thành viên.`;
      toasts.show({ tone: 'positive', message });
    }
    return failure;
  };

  return <MemberTransferDialog parties={useParties()} onTransfer={transfer} onClose={onClose} />;
}
