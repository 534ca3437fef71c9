export interface Opening {
  title: string;
  duties: string;
  /** The job form's answers. */
  attributes: Record<
    'job_type' | 'contract_type' | 'experience' | 'education' | 'vacancies',
    number
  >;
  /** In millions of đồng a month. */
  salary: [min: number, max: number];
  placement?: 'top' | 'urgent';
}

const asking = (...[job_type, contract_type, experience, education, vacancies]: Answers) => ({
  job_type,
  contract_type,
  experience,
  education,
  vacancies,
});
type Answers = [
  type: number,
  contract: number,
  experience: number,
  education: number,
  seats: number,
];

/** Work that any company has, so that each suits whichever business it is given to. */
export const OPENINGS: Opening[] = [
  {
    title: 'Nhân viên kinh doanh khách hàng doanh nghiệp',
    duties: 'Tìm khách hàng mới, báo giá và theo dõi hợp đồng. Hoa hồng trả theo tháng.',
    attributes: asking(2, 1, 3, 4, 3),
    salary: [12, 20],
    placement: 'top',
  },
  {
    title: 'Nhân viên kho làm theo ca, đi làm ngay',
    duties: 'Nhận hàng, soạn đơn và kiểm kê. Có cơm ca và phụ cấp ca đêm.',
    attributes: asking(15, 3, 1, 1, 6),
    salary: [8, 11],
    placement: 'urgent',
  },
  {
    title: 'Kế toán tổng hợp, nghỉ thứ Bảy và Chủ nhật',
    duties: 'Hạch toán, kê khai thuế và lập báo cáo tài chính quý, năm.',
    attributes: asking(8, 1, 4, 5, 1),
    salary: [15, 19],
  },
  {
    title: 'Nhân viên chăm sóc khách hàng bán thời gian',
    duties: 'Trả lời điện thoại và tin nhắn của khách, 4 tiếng một ngày, được chọn buổi.',
    attributes: asking(10, 2, 1, 2, 4),
    salary: [4, 6],
  },
  {
    title: 'Lập trình viên web làm từ xa',
    duties:
      'Phát triển trang bán hàng bằng TypeScript và React. Họp tại văn phòng mỗi tháng một lần.',
    attributes: asking(12, 6, 4, 5, 2),
    salary: [28, 40],
    placement: 'top',
  },
  {
    title: 'Tài xế xe tải bằng C giao hàng nội thành',
    duties: 'Giao hàng theo tuyến cố định, xe và xăng dầu do công ty lo.',
    attributes: asking(4, 1, 3, 1, 2),
    salary: [11, 14],
    placement: 'urgent',
  },
  {
    title: 'Thực tập sinh marketing có trợ cấp',
    duties: 'Viết bài, chụp ảnh sản phẩm và theo dõi quảng cáo, có người hướng dẫn.',
    attributes: asking(11, 5, 1, 4, 2),
    salary: [3, 5],
  },
  {
    title: 'Trưởng phòng hành chính, nhân sự',
    duties: 'Phụ trách tuyển dụng, lương, bảo hiểm và đào tạo cho khoảng 80 nhân viên.',
    attributes: asking(9, 1, 5, 5, 1),
    salary: [25, 32],
    placement: 'top',
  },
  {
    title: 'Nhân viên đóng gói thời vụ 2 tháng',
    duties: 'Đóng gói và dán nhãn hàng hóa. Trả lương theo tuần.',
    attributes: asking(5, 4, 1, 1, 15),
    salary: [7, 9],
    placement: 'urgent',
  },
];
