/** By district id. A street's place in its list makes its id, so only ever append. */
export const SAIGON_STREETS: Record<number, string> = {
  // Quận 1
  760: `Nguyễn Huệ, Lê Lợi, Đồng Khởi, Lê Thánh Tôn, Hai Bà Trưng, Trần Hưng Đạo, Bùi Viện,
    Nguyễn Đình Chiểu, Trần Quang Khải, Nguyễn Trãi, Lê Duẩn, Pasteur, Nguyễn Thị Minh Khai`,
  // Quận 12
  761: `Lê Văn Khương, Nguyễn Ảnh Thủ, Hà Huy Giáp, Tô Ký, Nguyễn Văn Quá, Trường Chinh,
    Lê Thị Riêng`,
  // Gò Vấp
  764: `Quang Trung, Phan Văn Trị, Nguyễn Oanh, Lê Đức Thọ, Dương Quảng Hàm, Phan Huy Ích,
    Nguyễn Văn Lượng, Thống Nhất, Phạm Văn Chiêu, Lê Văn Thọ, Nguyễn Thái Sơn`,
  // Bình Thạnh
  765: `Điện Biên Phủ, Xô Viết Nghệ Tĩnh, Nguyễn Hữu Cảnh, Ung Văn Khiêm, Nơ Trang Long,
    Đinh Bộ Lĩnh, Bạch Đằng, Phan Đăng Lưu, Lê Quang Định, Nguyễn Xí, Nguyễn Gia Trí`,
  // Tân Bình
  766: `Cộng Hòa, Hoàng Văn Thụ, Trường Chinh, Lý Thường Kiệt, Hoàng Hoa Thám, Phổ Quang,
    Trường Sơn, Phạm Văn Hai, Lạc Long Quân`,
  // Tân Phú
  767: `Lũy Bán Bích, Tân Kỳ Tân Quý, Lê Trọng Tấn, Gò Dầu, Vườn Lài, Tân Sơn Nhì, Hòa Bình,
    Thoại Ngọc Hầu, Nguyễn Sơn`,
  // Phú Nhuận
  768: `Phan Xích Long, Phan Đình Phùng, Nguyễn Văn Trỗi, Huỳnh Văn Bánh, Lê Văn Sỹ, Nguyễn Kiệm,
    Phan Đăng Lưu, Thích Quảng Đức`,
  // Thủ Đức
  769: `Võ Văn Ngân, Phạm Văn Đồng, Đỗ Xuân Hợp, Lê Văn Việt, Kha Vạn Cân, Mai Chí Thọ,
    Nguyễn Duy Trinh, Nguyễn Xiển, Trần Não, Thảo Điền, Lương Định Của, Võ Nguyên Giáp,
    Quốc lộ 13`,
  // Quận 3
  770: `Võ Văn Tần, Nguyễn Đình Chiểu, Nam Kỳ Khởi Nghĩa, Lê Văn Sỹ, Cao Thắng, Điện Biên Phủ,
    Võ Thị Sáu, Lý Chính Thắng, Nguyễn Thiện Thuật`,
  // Quận 10
  771: `Đường 3 Tháng 2, Sư Vạn Hạnh, Tô Hiến Thành, Thành Thái, Nguyễn Tri Phương,
    Lê Hồng Phong, Hòa Hảo, Lý Thái Tổ`,
  // Quận 11
  772: `Lạc Long Quân, Lãnh Binh Thăng, Minh Phụng, Lê Đại Hành, Ông Ích Khiêm, Bình Thới`,
  // Quận 4
  773: `Hoàng Diệu, Khánh Hội, Bến Vân Đồn, Nguyễn Tất Thành, Tôn Đản, Đoàn Văn Bơ,
    Tôn Thất Thuyết`,
  // Quận 5
  774: `Trần Hưng Đạo, Nguyễn Trãi, An Dương Vương, Hồng Bàng, Hải Thượng Lãn Ông, Châu Văn Liêm,
    Trần Bình Trọng`,
  // Quận 6
  775: `Hậu Giang, Hồng Bàng, Bà Hom, Nguyễn Văn Luông, Kinh Dương Vương, Bình Phú`,
  // Quận 8
  776: `Phạm Thế Hiển, Tạ Quang Bửu, Dương Bá Trạc, Âu Dương Lân, Phạm Hùng, Tùng Thiện Vương`,
  // Bình Tân
  777: `Tên Lửa, Kinh Dương Vương, Lê Văn Quới, Mã Lò, Tỉnh lộ 10, Hương lộ 2, Bình Trị Đông`,
  // Quận 7
  778: `Huỳnh Tấn Phát, Nguyễn Thị Thập, Nguyễn Văn Linh, Lê Văn Lương, Lâm Văn Bền,
    Nguyễn Hữu Thọ, Đào Trí, Trần Xuân Soạn, Phạm Hữu Lầu, Nguyễn Lương Bằng,
    Nguyễn Đức Cảnh`,
  // Nhà Bè
  786: `Huỳnh Tấn Phát, Nguyễn Hữu Thọ, Lê Văn Lương, Nguyễn Bình`,
};
