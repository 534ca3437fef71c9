import {
  ADMIN_PATH,
  dataOf,
  type ModerationView,
  type ReportedConversation,
  type ReportedListing,
  type ReportOutcome,
} from '@chophien/domain';
import { ShieldCheck } from 'lucide-react';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { WorkList, type WorkPage } from '../parts/WorkList';
import { ConversationReportCard } from './ConversationReportCard';
import { ListingReportCard } from './ListingReportCard';

export interface ReportsScreenProps {
  /** The tab, the status and the page. */
  view: ModerationView;
  /** Reported listings. Its total is shown on the other tab too. */
  listings: WorkPage<ReportedListing>;
  /** The same for conversations. */
  conversations: WorkPage<ReportedConversation>;
  /** Asks for the other tab. */
  onTab: (tab: 'listings' | 'conversations') => void;
  /** Closes the reports shown of a listing, which stays as it is. */
  onDismiss: (item: ReportedListing) => Attempt;
  /** Closes the report of a conversation. */
  onDecide: (item: ReportedConversation, outcome: ReportOutcome) => Attempt;
}

export function ReportsScreen({ view, listings, conversations, ...actions }: ReportsScreenProps) {
  const { tab = 'listings' } = view;
  const empty = (
    <EmptyState
      icon={ShieldCheck}
      title={view.handled ? 'Chưa xử lý báo cáo nào' : 'Không có báo cáo nào đang chờ'}
    >
      {`Khi có người báo cáo một ${tab === 'listings' ? 'tin đăng' : 'cuộc trò chuyện'}, bạn sẽ thấy ở mục Chờ xử lý.`}
    </EmptyState>
  );
  const list = { path: ADMIN_PATH.reports, view, empty };

  return (
    <AdminSheet title="Báo cáo vi phạm">
      <Tabs
        label="Loại báo cáo"
        tabs={[
          { id: 'listings', label: 'Tin đăng', count: dataOf(listings)?.total },
          { id: 'conversations', label: 'Cuộc trò chuyện', count: dataOf(conversations)?.total },
        ]}
        value={tab}
        onChange={actions.onTab}
      >
        {tab === 'listings' ? (
          <WorkList {...list} page={listings}>
            {(item) => (
              <ListingReportCard key={item.listing.id} item={item} onDismiss={actions.onDismiss} />
            )}
          </WorkList>
        ) : (
          <WorkList {...list} page={conversations}>
            {(item) => (
              <ConversationReportCard key={item.id} item={item} onDecide={actions.onDecide} />
            )}
          </WorkList>
        )}
      </Tabs>
    </AdminSheet>
  );
}
