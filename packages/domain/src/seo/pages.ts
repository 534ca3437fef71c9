import { PATH } from '../site/constants';
import type { MenuItem } from '../site/schemas';
import type { SeoPage } from './schemas';

/** The fixed pages that search engines should list. */
export const PUBLIC_PAGES: Record<SeoPage, { path: string; title: string }> = {
  home: { path: PATH.home, title: 'Mua bán, rao vặt nhà đất, xe, việc làm' },
  property: { path: PATH.propertyHome, title: 'Mua bán và cho thuê nhà đất' },
  policy: { path: PATH.policy, title: 'Quy định và tin tức' },
  offices: { path: PATH.offices, title: 'Văn phòng' },
  contact: { path: PATH.contact, title: 'Liên hệ và góp ý' },
  plans: { path: PATH.plans, title: 'Gói thành viên' },
};

/** Each page of a list has a title of its own. */
export function pagedTitle(title: string, page: number): string {
  return page > 1 ? `${title} - Trang ${page}` : title;
}

/** The pages above an article. */
export function articleTrail(): MenuItem[] {
  return [
    { label: 'Trang chủ', url: PATH.home },
    { label: PUBLIC_PAGES.policy.title, url: PATH.policy },
  ];
}
