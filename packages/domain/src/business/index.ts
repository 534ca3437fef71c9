export * from './address';
export * from './constants';
export * from './employer';
export * from './taxCode';
