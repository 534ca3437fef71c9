import { type AgentMember, formatExactPrice, formatNumber, formatPhone } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { Named } from '../parts/Named';

export const MEMBER_COLUMNS: TableColumn<AgentMember>[] = [
  {
    id: 'name',
    header: 'Thành viên',
    cell: ({ name, phone, label, is_suspended }) => (
      <>
        <Named name={name} details={[formatPhone(phone), label]} />
        {is_suspended && <Badge tone="critical">Đang bị khóa</Badge>}
      </>
    ),
  },
  {
    id: 'listings',
    header: 'Tin đang đăng',
    numeric: true,
    cell: (row) => formatNumber(row.live_listings),
  },
  {
    id: 'balance',
    header: 'Tài khoản chính',
    numeric: true,
    cell: (row) => formatExactPrice(row.main_balance),
  },
  {
    id: 'spent',
    header: 'Chi tháng này',
    numeric: true,
    cell: (row) => formatExactPrice(row.spent_this_month),
  },
  {
    id: 'limit',
    header: 'Hạn mức tháng',
    numeric: true,
    cell: ({ spending_limit }) =>
      spending_limit === null ? 'Không giới hạn' : formatExactPrice(spending_limit),
  },
];
