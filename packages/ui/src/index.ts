export * from './components';
export * from './primitives';
export * from './screens';
export * from './theme';
