export * from './reasons';
export * from './schemas';
