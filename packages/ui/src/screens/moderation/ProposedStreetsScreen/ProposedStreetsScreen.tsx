import {
  ADMIN_PATH,
  dataOf,
  formatNumber,
  formatTimeAgo,
  mapRemote,
  type ProposedStreet,
} from '@chophien/domain';
import { Signpost } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { type WorkPage, WorkPages } from '../parts/WorkList';
import { StreetDialog, type StreetQuestion } from './StreetDialog';

export interface ProposedStreetsScreenProps {
  /** Counted from 1. */
  page: number;
  /** That page. */
  streets: WorkPage<ProposedStreet>;
  /** Approves one under `name`, or rejects it. */
  onDecide: (decision: { id: number; approve: boolean; name?: string }) => Attempt;
}

export function ProposedStreetsScreen({ page, streets, onDecide }: ProposedStreetsScreenProps) {
  const now = useNow();
  const [question, setQuestion] = useState<StreetQuestion | null>(null);

  const choices = (street: ProposedStreet) => (
    <Inline gap={2} wrap={false}>
      <Button variant="soft" onPress={() => setQuestion({ street, approve: true })}>
        Duyệt
      </Button>
      <Button variant="plain" onPress={() => setQuestion({ street, approve: false })}>
        Từ chối
      </Button>
    </Inline>
  );

  return (
    <AdminSheet
      title="Đường đề xuất"
      description="Đường được duyệt sẽ có trong danh sách khi đăng tin và tìm kiếm."
    >
      <DataTable
        label="Đường chờ duyệt"
        columns={[
          { id: 'name', header: 'Tên đường', cell: ({ name }) => name },
          { id: 'location', header: 'Khu vực', cell: ({ location }) => location },
          {
            id: 'proposers',
            header: 'Người đề xuất',
            numeric: true,
            cell: ({ proposers }) => formatNumber(proposers),
          },
          {
            id: 'time',
            header: 'Gửi lúc',
            cell: ({ proposed_at }) => formatTimeAgo(proposed_at, now),
          },
          { id: 'decide', header: 'Xử lý', cell: choices },
        ]}
        rows={mapRemote(streets, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        empty={
          <EmptyState icon={Signpost} title="Không có đề xuất nào đang chờ">
            Khi người đăng tin không thấy tên đường của mình, đề xuất của họ sẽ hiện ở đây.
          </EmptyState>
        }
      />
      <WorkPages path={ADMIN_PATH.streets} view={{ page }} total={dataOf(streets)?.total ?? 0} />
      {question && (
        <StreetDialog {...question} onDecide={onDecide} onClose={() => setQuestion(null)} />
      )}
    </AdminSheet>
  );
}
