import type {
  Conversation,
  ConversationReport,
  Failure,
  Remote,
  Thread,
  UnsentMessage,
} from '@chophien/domain';

/** Resolves to why it failed, or to null. */
export type Outcome = Promise<Failure | null>;

export interface InboxActions {
  onMarkRead: (ids: number[]) => void;
  onMarkAllRead: () => void;
  onDelete: (ids: number[]) => Outcome;
  onBlock: (id: number) => Outcome;
  onUnblock: (id: number) => void;
  onReport: (id: number, report: Partial<ConversationReport>) => Outcome;
}

export interface OpenThread {
  id: number;
  thread: Remote<Thread>;
  /** In the order written. */
  unsent: readonly UnsentMessage[];
  loadingOlder: boolean;
  onLoadOlder: () => void;
  /** Answers whether the message was taken. If not, its text stays in the field. */
  onSend: (text: string) => boolean;
  onResend: (clientId: string) => void;
  onDiscard: (clientId: string) => void;
}

export interface InboxScreenProps {
  /** This page's conversations, and how many there are in all. */
  conversations: Remote<{ items: readonly Conversation[]; total: number }>;
  /** The page of the list, counted from 1. */
  page: number;
  /** Unread messages on all pages. */
  unread: number;
  /** The open conversation. On a phone it takes the whole screen. */
  open: OpenThread | null;
  /** Whether the device has no network, so that messages wait. */
  offline?: boolean;
  /** What can be done to conversations. */
  actions: InboxActions;
}
