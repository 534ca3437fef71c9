export * from './live';
export * from './report';
export * from './rules';
export * from './schemas';
export * from './tickets';
