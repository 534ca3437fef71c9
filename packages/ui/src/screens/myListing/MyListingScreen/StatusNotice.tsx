import {
  FREE_QUOTA,
  LISTING_TERM_DAYS,
  type ListingStatus,
  type MyListing,
} from '@chophien/domain';
import { Alert, type AlertProps } from '../../../primitives/Alert/Alert';

const NOTICES: Partial<Record<ListingStatus, [AlertProps['tone'], string]>> = {
  waiting: ['info', 'Tin đang chờ duyệt nên chưa hiển thị. Bạn sẽ được báo ngay khi có kết quả.'],
  rejected: ['critical', 'Bạn hãy sửa tin để gửi duyệt lại.'],
  expired: [
    'caution',
    `Người mua không còn tìm thấy tin này. Gia hạn để tin lên lại đầu danh sách và hiển thị thêm ${LISTING_TERM_DAYS} ngày.`,
  ],
  hidden: ['info', 'Chỉ mình bạn thấy tin này. Khi hiện lại, tin trở về vị trí cũ.'],
  sold: ['positive', 'Tin đã được ẩn để không ai liên hệ bạn nữa. Bạn vẫn có thể hiện lại.'],
  unpaid: [
    'caution',
    `Tin chưa hiển thị vì vượt ${FREE_QUOTA} tin miễn phí của danh mục. Bạn hãy thanh toán, hoặc hiện lại tin khi danh mục có chỗ trống.`,
  ],
  suspended: ['critical', 'Tin bị tạm ẩn trong thời gian tài khoản bị khóa.'],
  deleted: ['info', 'Hết thời gian giữ, tin và số liệu của tin sẽ bị xóa hẳn.'],
};

/** Why the listing is not on show, and the way back. */
export function StatusNotice({ listing: { status, review_note } }: { listing: MyListing }) {
  const notice = NOTICES[status];
  if (!notice) return null;

  const [tone, text] = notice;
  return (
    <Alert tone={tone}>
      {review_note && (
        <p>
          <strong>{status === 'rejected' ? 'Lý do từ chối:' : 'Lần trước bị từ chối vì:'}</strong>{' '}
          {review_note}
        </p>
      )}
      {text}
    </Alert>
  );
}
