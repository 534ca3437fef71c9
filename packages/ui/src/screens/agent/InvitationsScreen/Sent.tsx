import {
  AGENT_INVITE_STATUS_NAME,
  type AgentInviteStatus,
  countPages,
  dataOf,
  formatDate,
  formatPhone,
  mapRemote,
  PATH,
  type Remote,
  type SentInvite,
} from '@chophien/domain';
import { MailPlus } from 'lucide-react';
import { useState } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import type { BadgeTone } from '../../../primitives/Badge/Badge';
import { Badge } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Ask } from '../parts/Ask';
import { Named } from '../parts/Named';

const TONES: Record<AgentInviteStatus, BadgeTone> = {
  pending: 'info',
  accepted: 'brand',
  rejected: 'critical',
  cancelled: 'neutral',
  expired: 'neutral',
};

const COLUMNS: TableColumn<SentInvite>[] = [
  {
    id: 'phone',
    header: 'Số điện thoại',
    cell: ({ phone, label }) => <Named name={formatPhone(phone)} details={[label]} />,
  },
  { id: 'sent', header: 'Ngày mời', cell: ({ created_at }) => formatDate(created_at) },
  { id: 'due', header: 'Hạn trả lời', cell: ({ expires_at }) => formatDate(expires_at) },
  {
    id: 'status',
    header: 'Tình trạng',
    cell: ({ status }) => <Badge tone={TONES[status]}>{AGENT_INVITE_STATUS_NAME[status]}</Badge>,
  },
];

interface SentProps {
  sent: Remote<{ items: readonly SentInvite[]; total: number }>;
  page: number;
  onCancel: (invite: SentInvite) => Attempt;
}

export function Sent({ sent, page, onCancel }: SentProps) {
  const [cancelling, setCancelling] = useState<SentInvite>();

  return (
    <>
      <DataTable
        label="Lời mời đã gửi"
        columns={COLUMNS}
        rows={mapRemote(sent, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ phone }) => formatPhone(phone)}
        rowActions={(invite) => [
          {
            label: 'Thu hồi lời mời',
            critical: true,
            disabled: invite.status !== 'pending',
            onAction: () => setCancelling(invite),
          },
        ]}
        empty={
          page > 1 ? (
            <PastLastPage page={page} firstHref={PATH.invitations} />
          ) : (
            <EmptyState icon={MailPlus} title="Chưa có lời mời nào gần đây">
              Hãy mời đồng nghiệp, cộng tác viên bằng số điện thoại của họ.
            </EmptyState>
          )
        }
      />
      <Pagination
        page={page}
        pageCount={countPages(dataOf(sent)?.total ?? 0)}
        hrefOf={(to) => `${PATH.invitations}?page=${to}`}
      />
      {cancelling && (
        <Ask
          title="Thu hồi lời mời?"
          confirmLabel="Thu hồi"
          critical
          onConfirm={() => onCancel(cancelling)}
          onClose={() => setCancelling(undefined)}
        >
          {`Số ${formatPhone(cancelling.phone)} sẽ không nhận lời được nữa.`}
        </Ask>
      )}
    </>
  );
}
