import { CATEGORY } from '@chophien/domain';

const NEVER_SHARE = 'Không cung cấp mã xác thực hay mật khẩu cho bất kỳ ai.';

/** Advice against the scams that are usual in a root category. */
export function safetyTips(categoryId: number): string[] {
  switch (categoryId) {
    case CATEGORY.property:
      return [
        'Xem nhà tận nơi và đối chiếu giấy tờ gốc với chủ nhà.',
        'Chỉ đặt cọc khi đã có hợp đồng rõ ràng.',
        NEVER_SHARE,
      ];
    case CATEGORY.job:
      return [
        'Không nộp phí hay đặt cọc để được nhận việc.',
        'Không giao giấy tờ tùy thân bản gốc cho nhà tuyển dụng.',
        NEVER_SHARE,
      ];
    case CATEGORY.car:
    case CATEGORY.motorbike:
      return [
        'Chạy thử xe, đối chiếu số khung và số máy với giấy đăng ký.',
        'Không chuyển tiền cọc khi chưa xem xe.',
        NEVER_SHARE,
      ];
    case CATEGORY.service:
      return [
        'Thống nhất giá và phần việc trước khi bắt đầu.',
        'Chỉ thanh toán đủ khi công việc đã xong.',
        NEVER_SHARE,
      ];
    default:
      return [
        'Hẹn gặp ở nơi đông người và kiểm tra hàng trước khi trả tiền.',
        'Không chuyển khoản trước cho người lạ.',
        NEVER_SHARE,
      ];
  }
}
