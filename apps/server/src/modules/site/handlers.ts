import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Handlers } from '../../platform/http/handler';
import { countLiveByRoot } from '../listing';
import { findFeatured, findLatest } from '../search';
import { FOOTER_INFO, MENUS } from './menus';

/** Fills whole rows of two cards on a phone, and of five on a desktop. */
const HOME_SECTION = { limit: 10, offset: 0 };

export const siteHandlers = {
  async getHome(_input, context) {
    const [totals, featured, latest] = await Promise.all([
      countLiveByRoot(context),
      findFeatured(context, HOME_SECTION),
      findLatest(context, HOME_SECTION),
    ]);
    const categories = CATEGORY_TREE.map(({ id, name }) => ({
      id,
      name,
      total: totals.get(id) ?? 0,
    }));
    return { categories, featured, latest };
  },

  getSiteConfig: (_input, { settings }) => ({
    site_name: settings.siteName,
    support_phone: settings.supportPhone,
    help_email: settings.helpEmail,
    ...MENUS,
    siblings: settings.siblings,
    features: { survey: false, demo: settings.mode === 'demo' },
  }),

  getFooter: (_input, { settings: { siteName, supportPhone, helpEmail } }) => ({
    about_us: `${siteName} là nơi mua bán, cho thuê và tìm việc của người Việt: nhà đất, việc làm, xe cộ và đồ dùng hằng ngày. Đăng tin miễn phí, liên hệ trực tiếp với người bán.`,
    info: FOOTER_INFO,
    help: [
      { label: `Tổng đài ${supportPhone}`, url: `tel:${supportPhone.replace(/[^\d+]/g, '')}` },
      { label: helpEmail, url: `mailto:${helpEmail}` },
    ],
  }),
} satisfies Partial<Handlers>;
