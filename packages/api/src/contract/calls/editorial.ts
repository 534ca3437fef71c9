export * from './editorial/articles';
export * from './editorial/banners';
export * from './editorial/collections';
export * from './editorial/notices';
export * from './editorial/preview';
