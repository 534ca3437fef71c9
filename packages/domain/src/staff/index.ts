export * from './access';
export * from './audit';
export * from './clock';
export * from './overview';
export * from './paths';
export * from './roles';
export * from './users';
export * from './work';
