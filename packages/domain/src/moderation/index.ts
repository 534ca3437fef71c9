export * from '../screening';
export * from './addresses';
export * from './bannedWords';
export * from './reports';
export * from './review';
export * from './texts';
