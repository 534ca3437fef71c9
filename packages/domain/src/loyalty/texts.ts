import { USER_TYPES } from '../account/rank';
import { formatExactPrice } from '../price/format';
import { formatNumber } from '../text/number';
import { GIFT_COUPON_DAYS } from './gifts';
import { DONG_PER_POINT, pointsForSpend } from './points';
import { RANK_MONTHS, RANK_TIERS, RANK_WARNING_DAYS } from './ranks';

const EXAMPLE_SPEND = 268_800;

export function loyaltyRules(): { title: string; rules: string[] }[] {
  return [
    {
      title: 'Xét hạng',
      rules: [
        `Hạng được tính theo số tiền bạn chi từ tài khoản chính trong ${RANK_MONTHS} tháng gần nhất.`,
        'Bạn lên hạng ngay khi thanh toán, và được giảm giá từ lần mua tiếp theo.',
        `Khoản chi quá ${RANK_MONTHS} tháng không còn được tính. Nếu phần còn lại không đủ mức, hạng sẽ giảm.`,
        'Tài khoản đại lý nhận hoa hồng thay cho hạng, và vẫn được tích điểm.',
      ],
    },
    {
      title: 'Tích điểm',
      rules: [
        `Mỗi ${formatExactPrice(DONG_PER_POINT)} chi từ tài khoản chính được 1 điểm. Phần lẻ của từng hóa đơn không được tính.`,
        'Tiền nạp vào ví, tiền khuyến mãi và phần được giảm giá không tạo ra điểm.',
        'Điểm không hết hạn, không chuyển cho người khác và không đổi ra tiền.',
      ],
    },
    {
      title: 'Đổi điểm',
      rules: [
        'Điểm đổi được mã giảm giá và lượt đẩy tin. Quà đã đổi không trả lại được.',
        `Mã giảm giá dùng được một lần, trong ${GIFT_COUPON_DAYS} ngày, cho chính tài khoản đã đổi.`,
        'Đổi điểm không làm giảm hạng.',
      ],
    },
    {
      title: 'Khi được hoàn tiền',
      rules: [
        'Điểm và chi tiêu xét hạng của phần được hoàn sẽ bị thu hồi.',
        'Nếu bạn đã đổi số điểm đó, bạn vẫn giữ quà. Số điểm sẽ âm và được bù bằng những lần mua sau.',
      ],
    },
  ];
}

export function loyaltyQuestions(): { question: string; answer: string }[] {
  const tiers = RANK_TIERS.filter(({ min_spend }) => min_spend > 0).map(
    ({ id, min_spend }) => `${USER_TYPES[id].title} từ ${formatExactPrice(min_spend)}`,
  );
  const examplePoints = formatNumber(pointsForSpend(EXAMPLE_SPEND));

  return [
    {
      question: 'Tôi cần chi bao nhiêu để lên hạng?',
      answer: `Tính trong ${RANK_MONTHS} tháng gần nhất: ${tiers.join('; ')}. Bạn không cần đăng ký.`,
    },
    {
      question: 'Điểm được tính thế nào?',
      answer: `Mỗi ${formatExactPrice(DONG_PER_POINT)} chi từ tài khoản chính được 1 điểm. Ví dụ, hóa đơn ${formatExactPrice(EXAMPLE_SPEND)} được ${examplePoints} điểm.`,
    },
    {
      question: 'Vì sao tôi nạp tiền hoặc mua dịch vụ mà chưa có điểm?',
      answer:
        'Điểm chỉ được cộng khi bạn mua dịch vụ bằng tài khoản chính. Tài khoản khuyến mãi luôn được trừ trước, và phần đó không tạo ra điểm.',
    },
    {
      question: 'Ưu đãi của hạng có dùng chung với mã giảm giá không?',
      answer: 'Có. Ưu đãi của hạng được trừ trước, rồi mã giảm giá được tính trên số tiền còn lại.',
    },
    {
      question: 'Vì sao hạng của tôi bị giảm?',
      answer: `Một khoản chi đã quá ${RANK_MONTHS} tháng hoặc đã được hoàn tiền. Trang tổng quan báo trước ${RANK_WARNING_DAYS} ngày khi khoản chi cũ sắp làm bạn xuống hạng.`,
    },
    {
      question: 'Điểm và quà có hết hạn không?',
      answer: `Điểm và lượt đẩy tin đã đổi không hết hạn. Mã giảm giá dùng được trong ${GIFT_COUPON_DAYS} ngày kể từ lúc đổi.`,
    },
    {
      question: 'Vì sao số điểm của tôi bị âm?',
      answer:
        'Bạn được hoàn tiền cho một hóa đơn mà điểm của nó đã được đổi thành quà. Bạn vẫn giữ quà và không phải trả thêm tiền. Điểm của những lần mua sau sẽ bù vào.',
    },
  ];
}
