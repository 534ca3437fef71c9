export * from './address';
export * from './application';
export * from './choices';
export * from './descriptions';
export * from './draft';
export * from './mask';
export * from './profile';
export * from './status';
