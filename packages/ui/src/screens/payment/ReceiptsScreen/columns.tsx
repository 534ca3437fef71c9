import {
  formatExactPrice,
  formatLedgerTime,
  PAYMENT_PROVIDER_NAME,
  type Receipt,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PROBLEM_LABEL } from './problems';

function withNote(main: ReactNode, note?: string | null) {
  return (
    <Stack gap={1}>
      <div>{main}</div>
      {note && (
        <Text size="small" tone="muted">
          {note}
        </Text>
      )}
    </Stack>
  );
}

function standingOf({ status, problem, has_lookalike, note }: Receipt) {
  if (status === 'credited') return problem ? 'Nhân viên cộng' : 'Tự động khớp';
  const badges = (
    <Inline gap={1}>
      {problem && <Badge tone="caution">{PROBLEM_LABEL[problem]}</Badge>}
      {has_lookalike && problem !== 'possible_duplicate' && (
        <Badge tone="critical">{PROBLEM_LABEL.possible_duplicate}</Badge>
      )}
    </Inline>
  );
  return withNote(badges, note);
}

export const RECEIPT_COLUMNS: TableColumn<Receipt>[] = [
  {
    id: 'content',
    header: 'Nội dung',
    cell: ({ content, provider, reference, received_at }) =>
      withNote(
        content || 'Không có nội dung',
        [formatLedgerTime(received_at), PAYMENT_PROVIDER_NAME[provider], reference]
          .filter(Boolean)
          .join(' · '),
      ),
  },
  {
    id: 'user',
    header: 'Người nạp',
    cell: ({ user, deposit }) =>
      withNote(
        user?.full_name ?? 'Chưa rõ',
        deposit && `Lệnh nạp ${formatExactPrice(deposit.amount)}`,
      ),
  },
  { id: 'standing', header: 'Tình trạng', cell: standingOf },
  {
    id: 'amount',
    header: 'Đã nhận',
    numeric: true,
    cell: ({ amount }) => formatExactPrice(amount),
  },
];
