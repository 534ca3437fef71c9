export * from './GuestMessageDialog/GuestMessageDialog';
export * from './InboxScreen/InboxScreen';
export type { InboxActions, InboxScreenProps, OpenThread } from './InboxScreen/inboxProps';
