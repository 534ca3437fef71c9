import {
  type Campaign,
  countPages,
  dataOf,
  type Failure,
  mapRemote,
  type NewCampaign,
  type Remote,
} from '@chophien/domain';
import { Plus, SearchX, TicketPercent } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Form } from '../../../primitives/Form/Form';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { TextField } from '../../../primitives/TextField/TextField';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { CampaignDialog } from './CampaignDialog';
import { CAMPAIGN_COLUMNS } from './columns';

export interface CampaignsScreenProps {
  /** This page of coupons, newest first. */
  campaigns: Remote<{ items: readonly Campaign[]; total: number }>;
  /** The search in force. */
  q: string;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The address of a page. */
  hrefOf: (page: number) => string;
  /** Called with the words to look for. */
  onSearch: (q: string) => void;
  /** Called to make a coupon, or to change the one with this id. Answers why that failed. */
  onSave: (campaign: NewCampaign, id?: number) => Promise<Failure | null>;
  /** Called to stop a coupon, or to let it run again. */
  onToggle: (campaign: Campaign) => void;
}

function Search({ q, onSearch }: Pick<CampaignsScreenProps, 'q' | 'onSearch'>) {
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped(q), [q]);

  return (
    <Form onSubmit={() => onSearch(typed.trim())}>
      <TextField
        label="Tìm theo mã hoặc tên"
        placeholder="Nhập rồi nhấn Enter"
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}

export function CampaignsScreen({ campaigns, q, page, ...props }: CampaignsScreenProps) {
  const [editing, setEditing] = useState<Campaign | 'new'>();

  const empty =
    q || page > 1 ? (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy mã phù hợp"
        action={
          <Button variant="soft" onPress={() => props.onSearch('')}>
            Xem tất cả
          </Button>
        }
      />
    ) : (
      <EmptyState icon={TicketPercent} title="Chưa có mã giảm giá nào">
        Hãy tạo một mã cho chương trình ưu đãi đầu tiên.
      </EmptyState>
    );

  return (
    <AdminSheet
      title="Mã giảm giá"
      description="Thay đổi có hiệu lực ngay, và không ảnh hưởng đến hóa đơn đã thanh toán."
      actions={
        <Button icon={Plus} onPress={() => setEditing('new')}>
          Tạo mã
        </Button>
      }
    >
      <Search q={q} onSearch={props.onSearch} />
      <DataTable
        label="Mã giảm giá"
        columns={CAMPAIGN_COLUMNS}
        rows={mapRemote(campaigns, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ code }) => code}
        empty={empty}
        rowActions={(row) => [
          { label: 'Sửa', onAction: () => setEditing(row) },
          {
            label: row.is_active ? 'Tạm ngừng' : 'Áp dụng lại',
            onAction: () => props.onToggle(row),
          },
        ]}
      />
      <Pagination
        page={page}
        pageCount={countPages(dataOf(campaigns)?.total ?? 0)}
        hrefOf={props.hrefOf}
      />
      {editing && (
        <CampaignDialog
          campaign={editing === 'new' ? undefined : editing}
          onSave={props.onSave}
          onClose={() => setEditing(undefined)}
        />
      )}
    </AdminSheet>
  );
}
