export * from './PostingScreen/PostingScreen';
