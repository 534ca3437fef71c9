import {
  ADMIN_PATH,
  formatExactPrice,
  formatLedgerTime,
  type Receipt,
  type ReceiptStatus,
} from '@chophien/domain';
import { Landmark, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { listHref, PagedTable } from '../../staff/parts/PagedTable';
import { AssignDialog } from './AssignDialog';
import { RECEIPT_COLUMNS } from './columns';
import { DismissDialog } from './DismissDialog';
import type { ReceiptsScreenProps } from './props';
import { RecordDialog } from './RecordDialog';

export type { ReceiptsScreenProps };

const TABS = [
  { id: 'unmatched', label: 'Chưa khớp' },
  { id: 'credited', label: 'Đã vào ví' },
  { id: 'dismissed', label: 'Đã bỏ qua' },
] as const;

const NOTHING: Record<ReceiptStatus, string> = {
  unmatched: 'Không có khoản nào cần đối soát',
  credited: 'Chưa có khoản nào vào ví',
  dismissed: 'Chưa bỏ qua khoản nào',
};

type Task = { kind: 'assign' | 'dismiss'; receipt: Receipt } | { kind: 'record' };

const hrefOf = (status: ReceiptStatus, page?: number) =>
  listHref(ADMIN_PATH.transfers, { status: status === 'unmatched' ? undefined : status }, page);

export function ReceiptsScreen({ receipts, status, page, onNavigate, ...on }: ReceiptsScreenProps) {
  const [task, setTask] = useState<Task>();
  const dialog = { ...on, onClose: () => setTask(undefined) };

  function actionsFor(receipt: Receipt) {
    const assign = {
      label: 'Cộng vào ví',
      onAction: () => setTask({ kind: 'assign', receipt }),
    };
    const dismiss = {
      label: 'Bỏ qua',
      onAction: () => setTask({ kind: 'dismiss', receipt }),
    };
    return receipt.status === 'unmatched' ? [assign, dismiss] : [assign];
  }

  return (
    <AdminSheet
      title="Đối soát chuyển khoản"
      description="Tiền đã đến mà không khớp lệnh nạp nào sẽ chờ ở đây, chưa vào ví của ai."
      actions={
        <Button variant="soft" icon={Plus} onPress={() => setTask({ kind: 'record' })}>
          Ghi từ sao kê
        </Button>
      }
    >
      <Tabs label="Tình trạng" tabs={TABS} value={status} onChange={(to) => onNavigate(hrefOf(to))}>
        <Stack gap={4}>
          <PagedTable
            label="Các khoản đã nhận"
            columns={RECEIPT_COLUMNS}
            list={receipts}
            page={page}
            hrefOf={(to) => hrefOf(status, to)}
            rowName={({ amount, received_at }) =>
              `${formatExactPrice(amount)} lúc ${formatLedgerTime(received_at)}`
            }
            rowActions={status === 'credited' ? undefined : actionsFor}
            empty={<EmptyState icon={Landmark} title={NOTHING[status]} />}
          />
        </Stack>
      </Tabs>
      {task?.kind === 'assign' && <AssignDialog {...dialog} receipt={task.receipt} />}
      {task?.kind === 'dismiss' && <DismissDialog {...dialog} receipt={task.receipt} />}
      {task?.kind === 'record' && <RecordDialog {...dialog} />}
    </AdminSheet>
  );
}
