export * from './avatarCrop';
export * from './rules';
export * from './schemas';
