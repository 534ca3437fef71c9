import {
  decideConversationReport,
  dismissListingReports,
  getReportedConversations,
  getReportedListings,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { ADMIN_PATH, moderationUrl } from '@chophien/domain';
import { ReportsScreen } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useSettle } from './useSettle';
import { useLastPage, useView } from './useView';

export function Component() {
  usePageMeta({ title: 'Báo cáo vi phạm' });
  const navigate = useNavigate();
  const refresh = useRefresh();
  const { view, input } = useView();
  const listings = useCall(getReportedListings, input);
  const conversations = useCall(getReportedConversations, input);
  useLastPage(ADMIN_PATH.reports, view, view.tab === 'listings' ? listings : conversations);

  const dismiss = useAction(dismissListingReports);
  const decide = useAction(decideConversationReport);
  const settle = useSettle(() =>
    refresh(view.tab === 'listings' ? getReportedListings : getReportedConversations, input),
  );

  return (
    <ReportsScreen
      {...{ view, listings, conversations }}
      onTab={(tab) => navigate(moderationUrl(ADMIN_PATH.reports, { tab, handled: view.handled }))}
      onDismiss={({ listing, reports }) =>
        settle(
          dismiss.run({ id: listing.id, up_to: reports.last_reported_at }),
          'Đã bỏ qua báo cáo.',
          'toast',
        )
      }
      onDecide={({ id, reported_at }, outcome) => {
        const action = decide.run({ id, reported_at, outcome });
        return outcome === 'upheld'
          ? settle(action, 'Đã ghi nhận vi phạm.', 'dialog')
          : settle(action, 'Đã bỏ qua báo cáo.', 'toast');
      }}
    />
  );
}
