import type { Receipt, ReceiptProblem } from '@chophien/domain';

export const PROBLEM_LABEL: Record<ReceiptProblem, string> = {
  no_code: 'Không có mã',
  wrong_amount: 'Lệch số tiền',
  other_account: 'Tài khoản nhận lạ',
  possible_duplicate: 'Có thể trùng',
  held_by_provider: 'Cổng đang giữ',
  account_closed: 'Tài khoản đã xóa',
};

/** What to check before crediting, where the money may not be ours to give. */
export function warningOf({ problem, has_lookalike }: Receipt): string | undefined {
  if (problem === 'possible_duplicate' || has_lookalike) {
    return 'Một nguồn khác đã báo một khoản cùng số tiền. Bạn hãy xem sao kê để chắc rằng đây là hai khoản khác nhau.';
  }
  if (problem === 'held_by_provider') {
    return 'Cổng thanh toán đang nghi ngờ hoặc hoàn lại giao dịch này. Chỉ cộng tiền khi cổng đã xác nhận.';
  }
  if (problem === 'other_account') {
    return 'Tiền vào một tài khoản không dùng để nhận tiền nạp. Bạn hãy kiểm tra sao kê trước.';
  }
  return undefined;
}
