export * from './campaign';
export * from './campaignForm';
export * from './rules';
export * from './schemas';
