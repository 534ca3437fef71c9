export * from './BusinessQueueScreen/BusinessQueueScreen';
export * from './BusinessReviewScreen/BusinessReviewScreen';
export * from './CreateBusinessScreen/CreateBusinessScreen';
export * from './MyBusinessScreen/MyBusinessScreen';
export * from './OrganizationScreen/OrganizationScreen';
