import { ADMIN_PATH, type ModerationView, type ReceivedFeedback } from '@chophien/domain';
import { Inbox } from 'lucide-react';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { WorkList, type WorkPage } from '../parts/WorkList';
import { FeedbackCard } from './FeedbackCard';

export interface ReceivedFeedbackScreenProps {
  /** The status and the page. */
  view: ModerationView;
  /** That page. */
  feedback: WorkPage<ReceivedFeedback>;
  /** Marks one as handled, or reopens it. */
  onMark: (id: number, handled: boolean) => Attempt;
}

export function ReceivedFeedbackScreen({ view, feedback, onMark }: ReceivedFeedbackScreenProps) {
  const empty = (
    <EmptyState
      icon={Inbox}
      title={view.handled ? 'Chưa xử lý góp ý nào' : 'Không có góp ý nào đang chờ'}
    >
      Lời nhắn gửi từ trang Liên hệ sẽ hiện ở mục Chờ xử lý.
    </EmptyState>
  );

  return (
    <AdminSheet
      title="Góp ý"
      description="Bạn hãy gọi hoặc gửi e-mail cho người viết, rồi đánh dấu đã xử lý."
    >
      <WorkList path={ADMIN_PATH.feedback} view={view} page={feedback} empty={empty}>
        {(item) => <FeedbackCard key={item.id} item={item} onMark={onMark} />}
      </WorkList>
    </AdminSheet>
  );
}
