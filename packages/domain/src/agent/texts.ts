import type { AgencyStatus, AgentInviteStatus } from './schemas';

export const AGENCY_STATUS_NAME: Record<AgencyStatus, string> = {
  pending: 'Chờ duyệt',
  approved: 'Đã duyệt',
  rejected: 'Bị từ chối',
  active: 'Đang hoạt động',
};

export const AGENT_INVITE_STATUS_NAME: Record<AgentInviteStatus, string> = {
  pending: 'Chờ trả lời',
  accepted: 'Đã nhận lời',
  rejected: 'Đã từ chối',
  cancelled: 'Đã thu hồi',
  expired: 'Hết hạn',
};

export const AGENT_TERMS = [
  'Bạn chỉ đăng và sửa tin cho thành viên khi họ đồng ý, và chịu trách nhiệm về những gì mình đăng.',
  'Tiền đã chuyển cho thành viên thuộc về họ. Bạn không lấy lại được, kể cả khi hủy liên kết.',
  'Hoa hồng vào tài khoản khuyến mãi và thay cho ưu đãi theo hạng. Hóa đơn được hoàn tiền thì hoa hồng của nó bị thu lại.',
  'Tên và lời giới thiệu của đại lý hiện công khai trên trang người bán của bạn.',
  'Thành viên có thể rời đại lý bất cứ lúc nào.',
];

/** What someone agrees to by accepting an invitation. */
export const AGENT_POWERS = [
  'Đăng tin dưới tên và số điện thoại của bạn, tính vào số tin miễn phí của bạn.',
  'Xem, sửa, ẩn, xóa mọi tin của bạn, kể cả tin ẩn danh, và xem ai đã liên hệ.',
  'Chuyển tiền vào ví của bạn, và mua dịch vụ cho tin của bạn bằng tiền của đại lý.',
  'Xem số dư, mức chi tiêu của bạn, đặt hạn mức chi mỗi tháng và nhận hoa hồng khi bạn mua dịch vụ.',
];

export const AGENT_CANNOT =
  'Đại lý không đọc được tin nhắn, không tiêu được tiền trong ví và không đổi được thông tin tài khoản của bạn. Bạn có thể rời đại lý bất cứ lúc nào.';
