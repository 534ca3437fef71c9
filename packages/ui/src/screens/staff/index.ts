export * from './AdminFrame/AdminFrame';
export * from './AdminOverviewScreen/AdminOverviewScreen';
export * from './AdminRefusalScreen/AdminRefusalScreen';
export * from './AdminSheet/AdminSheet';
export * from './AuditLogScreen/AuditLogScreen';
export * from './ManagedUserScreen/ManagedUserScreen';
export * from './ManagedUsersScreen/ManagedUsersScreen';
