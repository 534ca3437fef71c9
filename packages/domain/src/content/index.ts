export * from './articles';
export * from './banners';
export * from './blocks';
export * from './links';
export * from './notices';
export * from './offices';
