export * from './points';
export * from './ranks';
