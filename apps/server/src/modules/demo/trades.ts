export interface Trade {
  title: string;
  /** By the ids of the job form's `job_type`. */
  job_types: number[];
  contract_type: number | null;
  /** The least schooling of those who do it. */
  education: number;
  /** A beginner's pay, in millions of đồng a month. */
  pay: number;
  /** What they did at their last place. */
  past: string;
  strength: string;
}

/** What the demo's job seekers do. The first four suit the recruiter's openings, in their order. */
export const TRADES: Trade[] = [
  {
    title: 'Nhân viên kinh doanh',
    job_types: [2, 1],
    contract_type: 1,
    education: 4,
    pay: 9,
    past: 'Bán sỉ hàng tiêu dùng, phụ trách 60 đại lý',
    strength: 'Tôi có xe máy, quen đi thị trường và đàm phán hợp đồng.',
  },
  {
    title: 'Nhân viên kho',
    job_types: [15, 5],
    contract_type: 3,
    education: 1,
    pay: 7,
    past: 'Soạn hàng và kiểm kê tại kho siêu thị',
    strength: 'Tôi có chứng chỉ lái xe nâng và làm được ca đêm.',
  },
  {
    title: 'Kế toán tổng hợp',
    job_types: [8],
    contract_type: 1,
    education: 4,
    pay: 10,
    past: 'Kế toán công nợ và thuế tại công ty may',
    strength: 'Tôi thạo Excel, hóa đơn điện tử và đã qua hai kỳ quyết toán thuế.',
  },
  {
    title: 'Nhân viên chăm sóc khách hàng',
    job_types: [10, 1],
    contract_type: 2,
    education: 2,
    pay: 4,
    past: 'Trực tổng đài của một hãng giao hàng',
    strength: 'Tôi nói rõ ràng, kiên nhẫn và rảnh các buổi chiều.',
  },
  {
    title: 'Tài xế xe tải',
    job_types: [4],
    contract_type: 1,
    education: 1,
    pay: 10,
    past: 'Lái xe tải 5 tấn tuyến liên tỉnh',
    strength: 'Tôi có bằng C, thuộc đường nội thành và biết sửa xe cơ bản.',
  },
  {
    title: 'Lập trình viên web',
    job_types: [12],
    contract_type: 6,
    education: 5,
    pay: 16,
    past: 'Làm trang bán hàng bằng React và Node.js',
    strength: 'Tôi viết kiểm thử cẩn thận và đọc tốt tài liệu tiếng Anh.',
  },
  {
    title: 'Phụ bếp, phục vụ nhà hàng',
    job_types: [3, 7],
    contract_type: 3,
    education: 1,
    pay: 6,
    past: 'Sơ chế và ra món tại quán cơm văn phòng',
    strength: 'Tôi nhanh tay, sạch sẽ và làm được cuối tuần.',
  },
  {
    title: 'Thiết kế đồ họa',
    job_types: [11],
    contract_type: null,
    education: 4,
    pay: 9,
    past: 'Thiết kế bao bì và ấn phẩm cho xưởng in',
    strength: 'Tôi chụp được ảnh sản phẩm và dựng video ngắn.',
  },
  {
    title: 'Thợ điện công trình',
    job_types: [13, 14],
    contract_type: 4,
    education: 3,
    pay: 10,
    past: 'Thi công điện nước cho chung cư',
    strength: 'Tôi đọc được bản vẽ và sẵn sàng đi công trình xa.',
  },
  {
    title: 'Bảo vệ tòa nhà',
    job_types: [6],
    contract_type: 3,
    education: 1,
    pay: 6,
    past: 'Trực cổng và giữ xe tại khu công nghiệp',
    strength: 'Tôi đã học phòng cháy chữa cháy và trực được ca 12 tiếng.',
  },
  {
    title: 'Giáo viên mầm non',
    job_types: [16],
    contract_type: 1,
    education: 4,
    pay: 7,
    past: 'Phụ trách lớp 4 tuổi ở trường tư thục',
    strength: 'Tôi yêu trẻ, biết đàn và kể chuyện.',
  },
  {
    title: 'Dược sĩ bán thuốc',
    job_types: [17, 1],
    contract_type: 3,
    education: 4,
    pay: 8,
    past: 'Tư vấn và quản lý hạn dùng tại nhà thuốc',
    strength: 'Tôi có chứng chỉ hành nghề dược và làm được xoay ca.',
  },
];
