export * from './absurdPrice';
export * from './findBannedWords';
export * from './flags';
export { phraseKey } from './letters';
export * from './starterTerms';
export * from './textPrint';
