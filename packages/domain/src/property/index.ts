export * from './address';
export * from './deal';
export * from './homeSchema';
export * from './months';
export * from './priceSeries';
export * from './schemas';
export * from './trend';
