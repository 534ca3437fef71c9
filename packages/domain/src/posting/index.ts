export * from './check';
export * from './config';
export * from './draft';
export * from './input';
export { draftOf, type PostingSetup } from './postingContext';
export * from './postingMachine';
export * from './readDraft';
