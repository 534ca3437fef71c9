/** Reports store these ids. */
export const REPORT_REASON = {
  fraud: 1,
  gone: 2,
  wrongDetails: 3,
  unreachable: 4,
  duplicate: 5,
  forbidden: 6,
  other: 7,
} as const;

export const REPORT_REASONS = [
  { id: REPORT_REASON.fraud, name: 'Có dấu hiệu lừa đảo' },
  { id: REPORT_REASON.gone, name: 'Đã bán, đã cho thuê hoặc đã tuyển đủ' },
  { id: REPORT_REASON.wrongDetails, name: 'Giá, ảnh hoặc thông tin không đúng' },
  { id: REPORT_REASON.unreachable, name: 'Không liên lạc được với người đăng' },
  { id: REPORT_REASON.duplicate, name: 'Trùng với tin khác' },
  { id: REPORT_REASON.forbidden, name: 'Hàng cấm hoặc nội dung không phù hợp' },
  { id: REPORT_REASON.other, name: 'Lý do khác' },
];

export const MAX_REPORT_NOTE_LENGTH = 500;
