export * from './forms';
export * from './phone';
export * from './phoneDisplay';
export * from './rank';
export * from './returnUrl';
export * from './schemas';
export * from './sessionMachine';
