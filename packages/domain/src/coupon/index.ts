export * from './address';
export * from './campaign';
export * from './campaignForm';
export * from './conditions';
export * from './rules';
export * from './schemas';
