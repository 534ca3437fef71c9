export * from './ErrorScreen/ErrorScreen';
export * from './LoginRequiredScreen/LoginRequiredScreen';
export * from './NotFoundScreen/NotFoundScreen';
