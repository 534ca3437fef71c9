export * from './schemas';
export * from './sites';
