import {
  SAMPLE_COLLECTION_ROWS,
  SAMPLE_CONTENT_PREVIEW,
  SAMPLE_EDITED_ARTICLE,
  SAMPLE_EDITED_ARTICLES,
  SAMPLE_EDITED_BANNER,
  SAMPLE_EDITED_BANNERS,
  SAMPLE_EDITED_COLLECTION,
  SAMPLE_EDITED_NOTICE,
  SAMPLE_EDITED_NOTICES,
  SAMPLE_LISTING_BRIEFS,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const created = () => ({ id: 1 });
const changed = ({ id }: { id: number }) => ({ id });
const named = ({ id }: { id: number }) => ({ id, title: SAMPLE_EDITED_ARTICLE.title });

export const editorialExamples = {
  getEditedArticles: () => list(SAMPLE_EDITED_ARTICLES),
  getEditedArticle: () => SAMPLE_EDITED_ARTICLE,
  createArticle: created,
  updateArticle: changed,
  unpublishArticle: named,
  getEditedBanners: () => list(SAMPLE_EDITED_BANNERS),
  getEditedBanner: () => SAMPLE_EDITED_BANNER,
  createBanner: created,
  updateBanner: changed,
  unpublishBanner: named,
  getEditedNotices: () => list(SAMPLE_EDITED_NOTICES),
  getEditedNotice: () => SAMPLE_EDITED_NOTICE,
  createNotice: created,
  updateNotice: changed,
  unpublishNotice: named,
  getEditedCollections: () => list(SAMPLE_COLLECTION_ROWS),
  getEditedCollection: () => SAMPLE_EDITED_COLLECTION,
  createCollection: created,
  updateCollection: changed,
  deleteCollection: named,
  getCollectionCandidates: () => list(SAMPLE_LISTING_BRIEFS.slice(0, 1)),
  previewContent: () => SAMPLE_CONTENT_PREVIEW,
} satisfies Partial<Examples>;

const SUMMARY = 'Ba việc nhỏ nên làm.';
const ARTICLE = { code: '', summary: SUMMARY, starts_at: null };
const BANNER = {
  text: SUMMARY,
  action: 'Xem ngay',
  url: '/nha-dat',
  page: 'home',
  tone: 'brand',
  position: 0,
  photo_id: null,
  starts_at: null,
  ends_at: null,
} as const;
const NOTICE = {
  summary: SUMMARY,
  placement: 'dashboard',
  tone: 'info',
  starts_at: null,
  ends_at: null,
} as const;

export const editorialInputs: ExampleInputs = {
  createArticle: ARTICLE,
  updateArticle: { ...ARTICLE, version: 1 },
  createBanner: BANNER,
  updateBanner: { ...BANNER, version: 1 },
  createNotice: NOTICE,
  updateNotice: { ...NOTICE, version: 1 },
  createCollection: { listing_ids: [1] },
  updateCollection: { listing_ids: [1], version: 1 },
  getCollectionCandidates: { q: 'honda' },
  previewContent: { summary: SUMMARY },
};
