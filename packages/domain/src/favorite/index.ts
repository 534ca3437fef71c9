export * from './favoritesMachine';
export * from './rules';
