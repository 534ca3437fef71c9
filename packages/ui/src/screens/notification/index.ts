export * from './NotificationSettingsScreen/NotificationSettingsScreen';
export * from './NotificationsScreen/NotificationsScreen';
