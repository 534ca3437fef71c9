export * from './paginate';
export * from './schemas';
