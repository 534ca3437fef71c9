export * from './constants';
export * from './listHref';
export * from './schemas';
