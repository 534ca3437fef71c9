export * from './NoticeCard/NoticeCard';
export * from './PromoBanner/PromoBanner';
