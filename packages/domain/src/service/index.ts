export * from './basket';
export * from './catalog';
export * from './pricing';
export * from './questions';
export * from './schemas';
export * from './terms';
export * from './vat';
