export * from './ContactScreen/ContactScreen';
