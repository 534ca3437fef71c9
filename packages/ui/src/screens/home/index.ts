export * from './HomeScreen/HomeScreen';
