export { listArticles } from './articles';
export { contentHandlers } from './handlers';
export { prepareContent } from './prepare';
export { articles, banners, notices, offices } from './tables';
