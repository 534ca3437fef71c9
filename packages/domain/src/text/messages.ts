export const MESSAGES = {
  generalError: 'Có lỗi xảy ra trong quá trình xử lý, bạn hãy thử lại sau!',
  notFound: 'Không tìm thấy dữ liệu!',
  badRequest: 'Dữ liệu yêu cầu không hợp lệ!',
  notLoggedIn: 'Bạn cần đăng nhập!',
  forbidden: 'Bạn không thể thực hiện thao tác này!',
  expiredListing: 'Tin đăng đã hết hạn, không thể ứng tuyển/liên hệ',
  favoriteAdded: 'Lưu tin yêu thích thành công',
  favoriteRemoved: 'Xóa tin yêu thích thành công',
  offline: 'Mất kết nối mạng. Bạn hãy kiểm tra kết nối rồi thử lại.',
  sessionExpired: 'Phiên đăng nhập đã hết hạn. Bạn hãy đăng nhập lại để tiếp tục.',
  loggedOut: 'Bạn đã đăng xuất.',
} as const;
