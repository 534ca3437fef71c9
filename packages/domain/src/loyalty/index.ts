export * from './gifts';
export * from './points';
export * from './ranks';
export * from './schemas';
export * from './texts';
