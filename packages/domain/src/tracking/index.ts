export * from './clientId';
export * from './rules';
