import type { Article, ArticleKind, ArticleSummary } from '../content/articles';
import type { Banner } from '../content/banners';
import { articleUrl, POLICY } from '../content/links';
import type { Notice, NoticeDetail } from '../content/notices';
import type { Office } from '../content/offices';
import { PATH } from '../site/constants';

const WRITTEN = '2026-02-24T02:00:00.000Z';

function summaries(kind: ArticleKind, rows: [string, string, string][]): ArticleSummary[] {
  return rows.map(([code, title, summary]) => ({
    code,
    kind,
    url: articleUrl(code),
    title,
    summary,
    published_at: WRITTEN,
    updated_at: WRITTEN,
  }));
}

export const SAMPLE_POLICIES: ArticleSummary[] = summaries('policy', [
  [POLICY.safety, 'Mua bán an toàn', 'Những dấu hiệu lừa đảo thường gặp và cách tự bảo vệ.'],
  [POLICY.posting, 'Quy định đăng tin', 'Tin thế nào là hợp lệ, và những gì không được rao.'],
  [POLICY.rules, 'Quy chế hoạt động', 'Chợ vận hành ra sao, và trách nhiệm của mỗi bên.'],
  [POLICY.terms, 'Điều khoản sử dụng', 'Những điều bạn đồng ý khi tạo tài khoản.'],
  [POLICY.privacy, 'Chính sách bảo mật', 'Chúng tôi giữ dữ liệu gì, và bạn có quyền gì.'],
  [POLICY.disputes, 'Giải quyết tranh chấp', 'Các bước khiếu nại khi giao dịch có vấn đề.'],
]);

export const SAMPLE_NEWS: ArticleSummary[] = summaries('news', [
  [
    'kiem-tra-xe-may-cu',
    'Năm điều cần kiểm tra trước khi mua xe máy cũ',
    'Giấy tờ, số khung, tiếng máy: mười lăm phút xem kỹ giúp bạn tránh nhiều rắc rối.',
  ],
  [
    'chup-anh-de-ban-nhanh',
    'Chụp ảnh thế nào để bán nhanh hơn',
    'Chỉ cần một chiếc điện thoại và chỗ đủ sáng.',
  ],
  [
    'thue-phong-lan-dau',
    'Thuê phòng lần đầu: hỏi gì trước khi đặt cọc',
    'Tiền điện, tiền nước và điều kiện trả cọc nên được ghi rõ ngay từ đầu.',
  ],
]);

export function sampleArticle(code: string): Article | undefined {
  const summary = [...SAMPLE_POLICIES, ...SAMPLE_NEWS].find((each) => each.code === code);
  return (
    summary && {
      ...summary,
      blocks: [
        {
          type: 'quote',
          spans: [{ text: 'Xem tận mắt rồi mới trả tiền.', strong: true }],
        },
        { type: 'heading', level: 2, text: 'Trước khi gặp' },
        {
          type: 'paragraph',
          spans: [
            { text: 'Hãy so giá với các tin tương tự. Một món hàng rẻ ' },
            { text: 'bất thường', emphasis: true },
            { text: ' kèm lời giục chuyển tiền là dấu hiệu nên dừng lại.' },
          ],
        },
        {
          type: 'list',
          start: null,
          items: [
            [{ text: 'Hẹn gặp ban ngày, ở nơi đông người.' }],
            [{ text: 'Không đọc mã xác thực cho bất kỳ ai.' }],
          ],
        },
        { type: 'heading', level: 3, text: 'Nếu có chuyện không ổn' },
        {
          type: 'list',
          start: 1,
          items: [
            [{ text: 'Giữ lại tin nhắn và chứng từ.' }],
            [{ text: 'Báo cho chúng tôi qua ' }, { text: 'trang liên hệ', href: PATH.contact }],
          ],
        },
      ],
    }
  );
}

export const SAMPLE_BANNER: Banner = {
  id: 1,
  title: 'Xem hàng rồi mới trả tiền',
  text: 'Vài thói quen nhỏ giúp bạn tránh bị lừa khi mua bán.',
  action: 'Đọc hướng dẫn',
  url: articleUrl(POLICY.safety),
  tone: 'info',
  picture: null,
};

export const SAMPLE_OFFICES: Office[] = [
  {
    id: 1,
    name: 'Trụ sở TP. Hồ Chí Minh',
    address: 'Đường Nguyễn Thị Thập, Phường Tân Mỹ, TP. Hồ Chí Minh',
    phone: '028 0000 0000',
    hours: 'Thứ Hai đến thứ Sáu, 8:00 - 17:30',
  },
  {
    id: 2,
    name: 'Văn phòng Hà Nội',
    address: 'Phố Duy Tân, Phường Cầu Giấy, Hà Nội',
    phone: '024 0000 0000',
    hours: 'Thứ Hai đến thứ Bảy, 8:30 - 17:00',
  },
  {
    id: 3,
    name: 'Văn phòng Đà Nẵng',
    address: 'Đường Bạch Đằng, Phường Hải Châu, Đà Nẵng',
    phone: null,
    hours: null,
  },
];

export const SAMPLE_NOTICES: Notice[] = [
  {
    id: 1,
    tone: 'caution',
    title: 'Cẩn thận với người mạo danh nhân viên',
    summary: 'Chúng tôi không bao giờ hỏi mật khẩu hay mã xác thực của bạn.',
    has_body: true,
    published_at: WRITTEN,
  },
  {
    id: 2,
    tone: 'info',
    title: 'Tìm được theo cả địa chỉ cũ và mới',
    summary: 'Bạn gõ tên phường nào cũng được, trước hay sau sáp nhập.',
    has_body: false,
    published_at: WRITTEN,
  },
];

export function sampleNotice(id: number): NoticeDetail | undefined {
  const notice = SAMPLE_NOTICES.find((each) => each.id === id);
  const text = 'Nếu đã lỡ đọc mã cho người khác, bạn hãy đổi mật khẩu ngay.';
  return (
    notice && {
      ...notice,
      blocks: notice.has_body ? [{ type: 'paragraph', spans: [{ text }] }] : [],
    }
  );
}
