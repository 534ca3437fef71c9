import { PUBLIC_PAGES, type Seo, type SeoPage } from '@chophien/domain';
import type { Settings } from '../../platform/settings';

export function describeFixedPage(settings: Settings, page: SeoPage): Seo {
  const { siteName, siteUrl = '', supportPhone, helpEmail } = settings;
  const descriptions: Record<SeoPage, string> = {
    home: `Mua bán nhà đất, ô tô, xe máy, đồ dùng và tìm việc làm khắp Việt Nam trên ${siteName}. Đăng tin miễn phí, liên hệ trực tiếp với người đăng.`,
    property: `Tìm nhà, căn hộ, đất và phòng trọ trên ${siteName}. Xem các dự án và giá rao theo từng quận, huyện.`,
    policy: `Quy chế, điều khoản, chính sách bảo mật, hướng dẫn mua bán an toàn và tin tức của ${siteName}.`,
    offices: `Địa chỉ, số điện thoại và giờ làm việc của các văn phòng ${siteName}.`,
    contact: `Gửi câu hỏi, khiếu nại hoặc góp ý cho ${siteName}. Tổng đài ${supportPhone}, e-mail ${helpEmail}.`,
    plans: `Các gói thành viên của ${siteName}: thêm tin đăng, lượt đẩy tin và ngày VIP cho người bán thường xuyên. Xem giá và quyền lợi từng gói.`,
  };
  const { title, path } = PUBLIC_PAGES[page];
  return { title, description: descriptions[page], canonical: siteUrl + path, indexable: true };
}
