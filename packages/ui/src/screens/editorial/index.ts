export * from './ArticleEditorScreen/ArticleEditorScreen';
export * from './BannerEditorScreen/BannerEditorScreen';
export * from './CollectionEditorScreen/CollectionEditorScreen';
export * from './EditedArticlesScreen/EditedArticlesScreen';
export * from './EditedBannersScreen/EditedBannersScreen';
export * from './EditedCollectionsScreen/EditedCollectionsScreen';
export * from './EditedNoticesScreen/EditedNoticesScreen';
export * from './NoticeEditorScreen/NoticeEditorScreen';
export type { EditorControls } from './parts/EditorSheet';
