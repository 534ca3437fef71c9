import {
  type Campaign,
  type CampaignStatus,
  campaignStatus,
  couponConditions,
  couponTitle,
  formatDate,
  formatNumber,
  vietnamDay,
} from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';

const STATUSES: Record<CampaignStatus, { label: string; tone: BadgeTone }> = {
  running: { label: 'Đang áp dụng', tone: 'brand' },
  scheduled: { label: 'Sắp bắt đầu', tone: 'info' },
  stopped: { label: 'Tạm ngừng', tone: 'caution' },
  expired: { label: 'Hết hạn', tone: 'neutral' },
  used_up: { label: 'Hết lượt', tone: 'neutral' },
};

function Status({ campaign }: { campaign: Campaign }) {
  const { label, tone } = STATUSES[campaignStatus(campaign, vietnamDay(useNow()))];
  return <Badge tone={tone}>{label}</Badge>;
}

function TwoLines({ first, second }: { first: string; second?: string }) {
  return (
    <>
      <Text>{first}</Text>
      {second && (
        <Text size="small" tone="muted" weight="regular">
          {second}
        </Text>
      )}
    </>
  );
}

export const CAMPAIGN_COLUMNS: TableColumn<Campaign>[] = [
  {
    id: 'code',
    header: 'Mã',
    cell: ({ code, name, is_listed }) => (
      <TwoLines first={code} second={is_listed ? name : `${name} · Mã kín`} />
    ),
  },
  {
    id: 'terms',
    header: 'Ưu đãi',
    cell: (row) => <TwoLines first={couponTitle(row)} second={couponConditions(row)} />,
  },
  {
    id: 'period',
    header: 'Hạn dùng',
    cell: ({ first_day, last_day }) => (
      <TwoLines
        first={last_day ? formatDate(last_day) : 'Không có'}
        second={first_day ? `Từ ${formatDate(first_day)}` : undefined}
      />
    ),
  },
  {
    id: 'used',
    header: 'Đã dùng',
    numeric: true,
    cell: ({ used, total_limit }) =>
      formatNumber(used) + (total_limit === null ? '' : ` / ${formatNumber(total_limit)}`),
  },
  { id: 'status', header: 'Tình trạng', cell: (row) => <Status campaign={row} /> },
];
