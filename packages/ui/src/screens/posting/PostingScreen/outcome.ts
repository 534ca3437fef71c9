import { LISTING_TERM_DAYS, type PostedListing } from '@chophien/domain';
import type { AlertProps } from '../../../primitives/Alert/Alert';

interface Outcome {
  title: string;
  tone: AlertProps['tone'];
  message: string;
}

const SAVED = 'Đã lưu thay đổi';

/** What became of a listing that was just posted or edited, by its seller or for `member`. */
export function outcomeOf(
  { state, unpaid }: PostedListing,
  isEdit: boolean,
  member?: string,
): Outcome {
  const whose = member ?? 'bạn';
  const who = member ?? 'Bạn';
  if (state === 'active') {
    return {
      title: isEdit ? SAVED : 'Đăng tin thành công',
      tone: 'positive',
      message: isEdit
        ? `Tin của ${whose} đang hiển thị với nội dung mới.`
        : `Tin của ${whose} đã lên trang và sẽ hiển thị trong ${LISTING_TERM_DAYS} ngày.`,
    };
  }
  if (state === 'waiting') {
    return {
      title: 'Tin đang chờ duyệt',
      tone: 'caution',
      message: `Tin cần được kiểm tra trước khi hiển thị. ${who} sẽ nhận thông báo ngay khi có kết quả.${unpaid ? ' Tin này vượt số tin miễn phí, nên sau khi được duyệt còn cần thanh toán.' : ''}`,
    };
  }
  if (unpaid) {
    return {
      title: 'Đã lưu tin, còn bước thanh toán',
      tone: 'caution',
      message: `${who} đã dùng hết tin miễn phí trong mục này. Tin sẽ hiển thị ngay khi bạn thanh toán.`,
    };
  }
  return {
    title: SAVED,
    tone: 'info',
    message: `Tin vẫn ${state === 'expired' ? 'hết hạn' : 'đang ẩn'}. Bạn có thể cho tin hiển thị lại trong trang quản lý tin.`,
  };
}
