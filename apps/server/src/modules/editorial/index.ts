export { createArticle } from './articles';
export { createBanner } from './banners';
export { selectBriefs, toBrief } from './briefs';
export { createCollection } from './collections';
export { editorialHandlers } from './handlers';
export { createNotice } from './notices';
