export * from './GuestMessageDialog/GuestMessageDialog';
export * from './InboxScreen/InboxScreen';
export type { InboxActions, OpenThread } from './InboxScreen/inboxProps';
