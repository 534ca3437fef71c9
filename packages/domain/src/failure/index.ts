export * from './failure';
export * from './validate';
