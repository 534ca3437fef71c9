import { getSiteOverview, getWaitingWork, useCall } from '@chophien/api';
import { AdminOverviewScreen } from '@chophien/ui';
import { useStaffRole } from '../account/useStaffRole';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Tổng quan quản trị' });
  return (
    <AdminOverviewScreen
      overview={useCall(getSiteOverview, {})}
      work={useCall(getWaitingWork, {})}
      staffRole={useStaffRole() ?? 'moderator'}
    />
  );
}
