/** How many favorites a guest's browser keeps. */
export const GUEST_FAVORITES_LIMIT = 500;

export const GUEST_FAVORITES_FULL = `Bạn đã lưu đủ ${GUEST_FAVORITES_LIMIT} tin trên thiết bị này. Hãy đăng nhập để lưu thêm.`;
