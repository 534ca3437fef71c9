import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { fillFrom, toBlocks } from '../content';
import {
  createArticle,
  listEditedArticles,
  readEditedArticle,
  unpublishArticle,
  updateArticle,
} from './articles';
import {
  createBanner,
  listEditedBanners,
  readEditedBanner,
  unpublishBanner,
  updateBanner,
} from './banners';
import {
  createCollection,
  deleteCollection,
  findCandidates,
  listEditedCollections,
  readEditedCollection,
  updateCollection,
} from './collections';
import {
  createNotice,
  listEditedNotices,
  readEditedNotice,
  unpublishNotice,
  updateNotice,
} from './notices';

// Each change runs in the transaction of its audit entry, which holds its locks.
export const editorialHandlers = {
  getEditedArticles: (page, context) => listEditedArticles(context, page),
  getEditedArticle: ({ id }, context) => readEditedArticle(context, id),
  createArticle: (form, context) => createArticle(context, form),
  updateArticle: (form, context) => updateArticle(context, form),
  unpublishArticle: ({ id }, context) => unpublishArticle(context, id),

  getEditedBanners: (page, context) => listEditedBanners(context, page),
  getEditedBanner: ({ id }, context) => readEditedBanner(context, id),
  createBanner: (form, context) => createBanner(context, form),
  updateBanner: (form, context) => updateBanner(context, form),
  unpublishBanner: ({ id }, context) => unpublishBanner(context, id),

  getEditedNotices: (page, context) => listEditedNotices(context, page),
  getEditedNotice: ({ id }, context) => readEditedNotice(context, id),
  createNotice: (form, context) => createNotice(context, form),
  updateNotice: (form, context) => updateNotice(context, form),
  unpublishNotice: ({ id }, context) => unpublishNotice(context, id),

  getEditedCollections: (page, context) => listEditedCollections(context, page),
  getEditedCollection: ({ id }, context) => readEditedCollection(context, id),
  getCollectionCandidates: async ({ q }, context) => wholeList(await findCandidates(context, q)),
  createCollection: (form, context) => createCollection(context, form),
  updateCollection: (form, context) => updateCollection(context, form),
  deleteCollection: ({ id }, context) => deleteCollection(context, id),

  previewContent({ title, summary, body }, { settings }) {
    const fill = fillFrom(settings);
    return { title: fill(title), summary: fill(summary), blocks: toBlocks(body, fill) };
  },
} satisfies Partial<Handlers>;
