export * from './address';
export * from './lifecycle';
export * from './schemas';
export * from './service';
export * from './video';
