import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { findArticle, listArticles } from './articles';
import { listBanners } from './banners';
import { findNotice, listNotices } from './notices';
import { offices } from './tables';

export const contentHandlers = {
  getArticles: (input, context) => listArticles(context, input),

  getArticle: async ({ code }, context) => found(await findArticle(context, code)),

  getBanners: async ({ id, page }, context) => wholeList(await listBanners(context, id, page)),

  getOffices: async (_input, { db }) =>
    wholeList(await db().select().from(offices).orderBy(offices.position, offices.id)),

  getDashboardNotices: async (_input, context) =>
    wholeList(await listNotices(context, 'dashboard')),

  getNotice: async ({ id }, context) => found(await findNotice(context, id)),

  async getLoginNotice(_input, context) {
    const [notice = null] = await listNotices(context, 'login');
    return { notice };
  },

  getAnnouncements: async ({ site_id }, context) =>
    wholeList(await listNotices(context, 'announcement', site_id)),
} satisfies Partial<Handlers>;
