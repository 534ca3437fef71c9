import {
  decideAgency,
  getAgencyRequests,
  getWaitingWork,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type AgencyStatus,
  agencyStatusSchema,
  decodePage,
  pageWindow,
} from '@chophien/domain';
import { AgencyRequestsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

function urlOf(status: AgencyStatus, page = 1): string {
  return `${ADMIN_PATH.agents}?status=${status}${page > 1 ? `&page=${page}` : ''}`;
}

export function Component() {
  usePageMeta({ title: 'Đại lý' });
  const client = useClient();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const status = agencyStatusSchema.safeParse(query.get('status')).data ?? 'pending';
  const page = decodePage(query);
  const input = { status, ...pageWindow(page) };
  const change = useChange(() =>
    Promise.all([refresh(getAgencyRequests, input), refresh(getWaitingWork, {})]),
  );

  return (
    <AgencyRequestsScreen
      requests={useCall(getAgencyRequests, input)}
      status={status}
      page={page}
      hrefOf={(to) => urlOf(status, to)}
      onStatusChange={(to) => void navigate(urlOf(to), { replace: true })}
      onDecide={({ id, name, requested_at }, approve, reason) =>
        change(
          client.load(decideAgency, { id, requested_at, approve, reason }),
          `Đã ${approve ? 'duyệt' : 'từ chối'} đại lý ${name}.`,
        )
      }
    />
  );
}
