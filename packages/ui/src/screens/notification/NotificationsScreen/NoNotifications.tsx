import { type NotificationsView, notificationsUrl, PATH } from '@chophien/domain';
import { Bell, CheckCheck } from 'lucide-react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

export function NoNotifications({ page, unreadOnly }: NotificationsView) {
  if (page > 1) {
    return <PastLastPage page={page} firstHref={notificationsUrl({ page: 1, unreadOnly })} />;
  }
  if (unreadOnly) {
    return (
      <EmptyState
        icon={CheckCheck}
        title="Bạn đã đọc hết thông báo"
        action={
          <ButtonLink href={PATH.notifications} variant="soft">
            Xem tất cả
          </ButtonLink>
        }
      />
    );
  }
  return (
    <EmptyState
      icon={Bell}
      title="Chưa có thông báo nào"
      action={<ButtonLink href={PATH.search}>Khám phá tin đăng</ButtonLink>}
    >
      Hãy lưu tin hoặc lưu tìm kiếm để được báo khi có giá tốt hơn hay có tin mới.
    </EmptyState>
  );
}
