import { changeSettings, composeDescriptions, defaultSettings } from '@chophien/domain';
import { sampleNotifications } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const notificationExamples = {
  getNotifications({ unread_only, offset, limit }) {
    const all = sampleNotifications();
    const unread = all.filter(({ is_read }) => !is_read);
    const shown = unread_only ? unread : all;
    return {
      items: shown.slice(offset, offset + limit),
      total: shown.length,
      unread: unread.length,
    };
  },
  readNotification({ id }) {
    const notification = sampleNotifications().find((each) => each.id === id);
    return notification && { ...notification, is_read: true };
  },
  readAllNotifications: () => ({}),
  deleteNotification: () => ({}),
  getUserSettings: () => ({ ...defaultSettings(), sends_mail: true }),
  changeUserSettings: (change) => changeSettings(defaultSettings(), change),
  suggestDescriptions: ({ keywords }) => ({
    source: 'template',
    items: composeDescriptions({
      name: 'Nguyễn Thị Lan',
      siteName: 'Chợ Phiên',
      months: 26,
      topics: ['xe máy', 'đồ gia dụng'],
      places: ['Quận 7'],
      keywords,
    }),
  }),
} satisfies Partial<Examples>;

export const notificationInputs: ExampleInputs = {
  readNotification: { id: 1 },
  deleteNotification: { id: 1 },
};
