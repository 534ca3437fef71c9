export { listArticles } from './articles';
export { contentHandlers } from './handlers';
export { toBlocks } from './markdown';
export { fillFrom } from './placeholders';
export { prepareContent } from './prepare';
export { articles, banners, notices, offices } from './tables';
