import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Handlers } from '../../platform/http/handler';
import { countBy, findFeatured, findLatest } from '../search';
import { footerMenusFor, menusFor } from './menus';

/** Fills whole rows of two cards on a phone, and of five on a desktop. */
const HOME_SECTION = { limit: 10, offset: 0 };

export const siteHandlers = {
  async getHome(_input, context) {
    const [{ counts }, featured, latest] = await Promise.all([
      countBy(context, {}, ['category_id']),
      findFeatured(context, HOME_SECTION),
      findLatest(context, HOME_SECTION),
    ]);
    const categories = CATEGORY_TREE.map(({ id, name }) => ({
      id,
      name,
      total: counts.category_id.get(id) ?? 0,
    }));
    return { categories, featured, latest };
  },

  getSiteConfig: (_input, { settings }) => ({
    site_name: settings.siteName,
    site_url: settings.siteUrl,
    support_phone: settings.supportPhone,
    help_email: settings.helpEmail,
    ...menusFor(settings),
    siblings: settings.siblings,
    features: { survey: false, demo: settings.mode === 'demo' },
  }),

  getFooter: (_input, { settings }) => ({
    about_us: `${settings.siteName} là nơi mua bán, cho thuê và tìm việc của người Việt: nhà đất, việc làm, xe cộ và đồ dùng hằng ngày. Đăng tin miễn phí, liên hệ trực tiếp với người bán.`,
    ...footerMenusFor(settings),
  }),
} satisfies Partial<Handlers>;
