/** By district id. A street's place in its list makes its id, so only ever append. */
export const HANOI_STREETS: Record<number, string> = {
  // Ba Đình
  1: `Đội Cấn, Kim Mã, Hoàng Hoa Thám, Liễu Giai, Văn Cao, Giảng Võ, Đào Tấn, Quán Thánh,
    Phan Đình Phùng, Nguyễn Thái Học, Ngọc Khánh, Nguyễn Chí Thanh`,
  // Hoàn Kiếm
  2: `Hàng Bài, Hàng Bông, Hàng Đào, Hàng Gai, Tràng Tiền, Tràng Thi, Lý Thường Kiệt,
    Trần Hưng Đạo, Hai Bà Trưng, Bà Triệu`,
  // Tây Hồ
  3: `Lạc Long Quân, Âu Cơ, Thụy Khuê, Xuân Diệu, Võ Chí Công, Tô Ngọc Vân, Đặng Thai Mai,
    Xuân La, An Dương Vương`,
  // Long Biên
  4: `Nguyễn Văn Cừ, Ngô Gia Tự, Ngọc Lâm, Nguyễn Sơn, Cổ Linh, Nguyễn Văn Linh, Ngọc Thụy,
    Sài Đồng`,
  // Cầu Giấy
  5: `Cầu Giấy, Xuân Thủy, Trần Duy Hưng, Hồ Tùng Mậu, Hoàng Quốc Việt, Nguyễn Khang, Duy Tân,
    Trần Thái Tông, Trung Kính, Nguyễn Phong Sắc, Nguyễn Khánh Toàn`,
  // Đống Đa
  6: `Láng Hạ, Chùa Láng, Hoàng Cầu, Đường Láng, Tây Sơn, Thái Hà, Chùa Bộc, Xã Đàn,
    Khâm Thiên, Tôn Đức Thắng, Phạm Ngọc Thạch, Huỳnh Thúc Kháng`,
  // Hai Bà Trưng
  7: `Bạch Mai, Minh Khai, Phố Huế, Đại Cồ Việt, Trần Khát Chân, Kim Ngưu, Lò Đúc,
    Lê Thanh Nghị, Thanh Nhàn, Bà Triệu`,
  // Hoàng Mai
  8: `Giải Phóng, Tam Trinh, Lĩnh Nam, Tân Mai, Định Công, Trương Định, Nguyễn Hữu Thọ,
    Kim Đồng`,
  // Thanh Xuân
  9: `Nguyễn Trãi, Quan Nhân, Lê Trọng Tấn, Khuất Duy Tiến, Nguyễn Tuân, Lê Văn Lương,
    Vũ Trọng Phụng, Khương Trung, Nguyễn Xiển, Hoàng Văn Thái`,
  // Nam Từ Liêm
  19: `Mễ Trì, Lê Đức Thọ, Phạm Hùng, Hàm Nghi, Nguyễn Cơ Thạch, Đại lộ Thăng Long, Mỹ Đình,
    Đỗ Đức Dục`,
  // Bắc Từ Liêm
  21: `Phạm Văn Đồng, Xuân Đỉnh, Cổ Nhuế, Cầu Diễn, Phú Diễn, Văn Tiến Dũng`,
  // Hà Đông
  268: `Quang Trung, Trần Phú, Tố Hữu, Lê Trọng Tấn, Vạn Phúc, Phùng Hưng, Ngô Thì Nhậm,
    Nguyễn Khuyến`,
};
