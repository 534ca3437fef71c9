import {
  AGENCY_STATUS_NAME,
  type AgencyRequest,
  type AgencyStatus,
  agencyStatusSchema,
  countPages,
  dataOf,
  type Remote,
} from '@chophien/domain';
import { Network } from 'lucide-react';
import { useState } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { CardSkeleton } from '../parts/CardSkeleton';
import { DecisionDialog } from './DecisionDialog';
import { RequestCard } from './RequestCard';

const TABS = agencyStatusSchema.options.map((id) => ({ id, label: AGENCY_STATUS_NAME[id] }));

const NONE: Record<AgencyStatus, string> = {
  pending: 'Không có yêu cầu nào chờ duyệt',
  approved: 'Không có ai đang chờ đồng ý điều khoản',
  rejected: 'Không có yêu cầu nào bị từ chối',
  active: 'Chưa có đại lý nào hoạt động',
};

export interface AgencyRequestsScreenProps {
  /** This page of the tab. */
  requests: Remote<{ items: readonly AgencyRequest[]; total: number }>;
  /** The tab that is open. */
  status: AgencyStatus;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The address of a page. */
  hrefOf: (page: number) => string;
  /** Called with the tab to open. */
  onStatusChange: (status: AgencyStatus) => void;
  /** Called with a decision, and the reason of a rejection. Answers why that failed. */
  onDecide: (request: AgencyRequest, approve: boolean, reason?: string) => Attempt;
}

export function AgencyRequestsScreen({
  requests,
  status,
  page,
  ...props
}: AgencyRequestsScreenProps) {
  const [deciding, setDeciding] = useState<{ request: AgencyRequest; approve: boolean }>();
  const loaded = dataOf(requests);

  return (
    <AdminSheet
      title="Đại lý"
      description="Người được duyệt trở thành đại lý sau khi họ đồng ý với điều khoản."
    >
      <Tabs label="Tình trạng" tabs={TABS} value={status} onChange={props.onStatusChange}>
        <Stack gap={4}>
          {requests.status === 'loading' && <CardSkeleton />}
          {requests.status === 'error' && (
            <ErrorState failure={requests.failure} onRetry={requests.retry} />
          )}
          {loaded?.items.length === 0 &&
            (page > 1 ? (
              <PastLastPage page={page} firstHref={props.hrefOf(1)} />
            ) : (
              <EmptyState icon={Network} title={NONE[status]} />
            ))}
          {loaded && loaded.items.length > 0 && (
            <Stack as="ul" gap={3}>
              {loaded.items.map((request) => (
                <RequestCard
                  key={request.id}
                  request={request}
                  onChoose={(approve) => setDeciding({ request, approve })}
                />
              ))}
            </Stack>
          )}
          <Pagination
            page={page}
            pageCount={countPages(loaded?.total ?? 0)}
            hrefOf={props.hrefOf}
          />
        </Stack>
      </Tabs>
      {deciding && (
        <DecisionDialog
          {...deciding}
          onDecide={(reason) => props.onDecide(deciding.request, deciding.approve, reason)}
          onClose={() => setDeciding(undefined)}
        />
      )}
    </AdminSheet>
  );
}
