/** By district id. A street's place in its list makes its id, so only ever append. */
export const OTHER_STREETS: Record<number, string> = {
  // Hồng Bàng, Hải Phòng
  303: `Điện Biên Phủ, Hoàng Văn Thụ, Quang Trung, Đinh Tiên Hoàng`,
  // Ngô Quyền, Hải Phòng
  304: `Lạch Tray, Lê Hồng Phong, Cầu Đất, Đà Nẵng, Lê Lợi`,
  // Lê Chân, Hải Phòng
  305: `Tô Hiệu, Trần Nguyên Hãn, Hàng Kênh, Tôn Đức Thắng, Võ Nguyên Giáp`,
  // Liên Chiểu, Đà Nẵng
  490: `Tôn Đức Thắng, Nguyễn Lương Bằng, Nguyễn Tất Thành, Nguyễn Sinh Sắc, Âu Cơ`,
  // Thanh Khê, Đà Nẵng
  491: `Điện Biên Phủ, Hàm Nghi, Hà Huy Tập, Trần Cao Vân, Nguyễn Tất Thành`,
  // Hải Châu, Đà Nẵng
  492: `Bạch Đằng, Trần Phú, Lê Duẩn, Nguyễn Văn Linh, Núi Thành, Quang Trung, Hoàng Diệu,
    Phan Châu Trinh, Đường 2 Tháng 9`,
  // Sơn Trà, Đà Nẵng
  493: `Ngô Quyền, Hồ Nghinh, Võ Nguyên Giáp, Phạm Văn Đồng, Trần Hưng Đạo, Võ Văn Kiệt,
    Hoàng Sa`,
  // Ngũ Hành Sơn, Đà Nẵng
  494: `Lê Văn Hiến, Ngũ Hành Sơn, Trường Sa, Trần Đại Nghĩa, Châu Thị Vĩnh Tế`,
  // Ninh Kiều, Cần Thơ
  916: `Đường 30 Tháng 4, Đường 3 Tháng 2, Mậu Thân, Nguyễn Văn Cừ, Đại lộ Hòa Bình,
    Nguyễn Văn Linh, Hai Bà Trưng`,
};
