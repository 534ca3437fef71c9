import { OPEN_INVOICE_DAYS } from '../invoice/status';

export const SERVICE_QUESTIONS = [
  {
    question: 'Khi nào dịch vụ bắt đầu?',
    answer: 'Ngay khi hóa đơn được thanh toán. Mỗi ngày dịch vụ là đủ 24 giờ kể từ lúc đó.',
  },
  {
    question: 'Mua thêm khi dịch vụ đang chạy thì sao?',
    answer:
      'Số ngày mới được nối vào sau số ngày còn lại của cùng dịch vụ. Các dịch vụ khác nhau chạy song song, và tin được xếp theo gói VIP cao nhất.',
  },
  {
    question: 'Tin hết hạn trước khi dịch vụ kết thúc thì sao?',
    answer: 'Hạn của tin được tự động kéo dài đến hết ngày dịch vụ cuối cùng.',
  },
  {
    question: 'Mua VIP có đẩy tin lên không?',
    answer:
      'VIP đưa tin vào nhóm phía trên. Trong cùng một nhóm, tin được đăng hoặc đẩy gần nhất đứng trước, nên bạn có thể dùng thêm lượt đẩy tin.',
  },
  {
    question: 'Ví không đủ tiền thì sao?',
    answer: `Hóa đơn được giữ nguyên giá trong ${OPEN_INVOICE_DAYS} ngày. Bạn nạp phần còn thiếu rồi thanh toán, dịch vụ sẽ bắt đầu từ lúc đó.`,
  },
  {
    question: 'Tôi có được hoàn tiền không?',
    answer:
      'Nếu ban quản trị gỡ tin, tiền của những ngày chưa dùng được hoàn vào tài khoản khuyến mãi. Khi bạn tự ẩn hoặc xóa tin, dịch vụ vẫn tính ngày và không được hoàn.',
  },
  {
    question: 'Giá đã có thuế chưa?',
    answer: 'Mọi mức giá đều đã gồm thuế giá trị gia tăng (VAT).',
  },
];
