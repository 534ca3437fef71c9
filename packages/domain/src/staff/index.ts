export * from './access';
export * from './paths';
export * from './roles';
export * from './work';
