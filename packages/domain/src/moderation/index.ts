export * from '../screening';
