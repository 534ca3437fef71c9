export * from './AdminPlansScreen/AdminPlansScreen';
