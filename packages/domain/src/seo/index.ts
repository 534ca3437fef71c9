export * from './canonical';
export * from './pages';
export * from './schemas';
