export * from './AdminFrame/AdminFrame';
export * from './AdminRefusalScreen/AdminRefusalScreen';
export * from './AdminSheet/AdminSheet';
