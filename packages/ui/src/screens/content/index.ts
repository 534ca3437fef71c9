export * from './ArticleScreen/ArticleScreen';
export * from './ArticlesScreen/ArticlesScreen';
export * from './NoticeCard/NoticeCard';
export * from './OfficesScreen/OfficesScreen';
export * from './PromoBanner/PromoBanner';
