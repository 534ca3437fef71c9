export * from './failure';
export * from './remote';
export * from './validate';
