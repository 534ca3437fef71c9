export * from './format';
export { parsePrice } from './parse';
export * from './parsePricing';
export * from './readMoney';
export * from './schemas';
export * from './words';
