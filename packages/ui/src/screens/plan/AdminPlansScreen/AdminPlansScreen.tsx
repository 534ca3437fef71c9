import {
  formatExactPrice,
  formatNumber,
  type MemberPlan,
  PLAN_DAYS,
  type PlanContents,
  type PlanInput,
  type Remote,
} from '@chophien/domain';
import { Pencil, Plus } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import type { Editing } from '../../service/EditDialog/EditDialog';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { PlanDialog } from './PlanDialog';

export interface AdminPlansScreenProps extends Editing<MemberPlan | 'new'> {
  /** Every plan, on sale or not. */
  plans: Remote<readonly MemberPlan[]>;
  /** Called with the plan in the dialog. A figure that cannot be read is NaN. */
  onSave: (plan: PlanInput) => void;
}

function countColumn(id: keyof PlanContents, header: string): TableColumn<MemberPlan> {
  return { id, header, numeric: true, cell: (plan) => formatNumber(plan[id]) };
}

const COLUMNS: TableColumn<MemberPlan>[] = [
  { id: 'name', header: 'Gói', cell: ({ name }) => name },
  { id: 'price', header: 'Giá', numeric: true, cell: ({ price }) => formatExactPrice(price) },
  countColumn('extra_listings', 'Tin thêm'),
  countColumn('push_ups', 'Lượt đẩy tin'),
  countColumn('vip_days', 'Ngày VIP'),
  {
    id: 'status',
    header: 'Trạng thái',
    cell: ({ is_on_sale, is_recommended }) => (
      <Inline as="span" gap={1} wrap>
        <Badge tone={is_on_sale ? 'brand' : 'neutral'}>
          {is_on_sale ? 'Đang bán' : 'Ngừng bán'}
        </Badge>
        {is_on_sale && is_recommended && <Badge tone="vip">Gợi ý</Badge>}
      </Inline>
    ),
  },
];

export function AdminPlansScreen({ plans, onSave, ...editing }: AdminPlansScreenProps) {
  const { edit, onEdit } = editing;

  return (
    <AdminSheet
      title="Gói thành viên"
      description={`Mỗi gói dùng trong ${PLAN_DAYS} ngày. Thay đổi không ảnh hưởng đến người đã mua.`}
      actions={
        <Button icon={Plus} onPress={() => onEdit('new')}>
          Thêm gói
        </Button>
      }
    >
      <DataTable
        label="Gói thành viên"
        columns={COLUMNS}
        rows={plans}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        rowActions={(plan) => [{ label: 'Sửa gói', icon: Pencil, onAction: () => onEdit(plan) }]}
        loadingRows={3}
        empty={<EmptyState title="Chưa có gói nào" />}
      />
      {edit && (
        <PlanDialog plan={edit === 'new' ? undefined : edit} editing={editing} onSave={onSave} />
      )}
    </AdminSheet>
  );
}
