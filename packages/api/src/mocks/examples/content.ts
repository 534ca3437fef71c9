import { POLICY, SITE_ID } from '@chophien/domain';
import {
  SAMPLE_BANNER,
  SAMPLE_NEWS,
  SAMPLE_NOTICES,
  SAMPLE_OFFICES,
  SAMPLE_POLICIES,
  sampleArticle,
  sampleNotice,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const contentExamples = {
  getArticles({ kind, offset, limit }) {
    const all = kind === 'policy' ? SAMPLE_POLICIES : SAMPLE_NEWS;
    return list(all.slice(offset, offset + limit), all.length);
  },
  getArticle: ({ code }) => sampleArticle(code),
  getBanners: () => list([SAMPLE_BANNER]),
  getOffices: () => list(SAMPLE_OFFICES),
  getDashboardNotices: () => list(SAMPLE_NOTICES.slice(0, 1)),
  getNotice: ({ id }) => sampleNotice(id),
  getLoginNotice: () => ({ notice: null }),
  getAnnouncements: () => list(SAMPLE_NOTICES.slice(1)),
} satisfies Partial<Examples>;

export const contentInputs: ExampleInputs = {
  getArticles: { kind: 'policy' },
  getArticle: { code: POLICY.safety },
  getBanners: { id: 1, page: 'home' },
  getNotice: { id: 1 },
  getAnnouncements: { site_id: SITE_ID },
};
