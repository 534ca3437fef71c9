import { STORAGE_KEY, type UnsentMessage, unsentMessageSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import type { SafeStorage } from '../runtime/storage';

/** An account's messages that the server has not taken yet, oldest first. All tabs share them. */
export function unsentMessagesOf(storage: SafeStorage, userId: number) {
  const key = `${STORAGE_KEY.unsentMessagesPrefix}${userId}`;

  /** One damaged entry does not cost the others. */
  function read(): UnsentMessage[] {
    const entries = storage.readJson(key, z.array(z.unknown())) ?? [];
    return entries.flatMap((entry) => z.safeParse(unsentMessageSchema, entry).data ?? []);
  }

  const write = (messages: UnsentMessage[]) =>
    storage.writeJson(key, messages.length > 0 ? messages : null);

  return {
    read,
    /** Changes whenever the list does. */
    version: () => storage.readText(key),
    add: (message: UnsentMessage) => write([...read(), message]),
    remove: (clientId: string) => write(read().filter(({ client_id }) => client_id !== clientId)),
    removeIn: (conversationIds: number[]) =>
      write(read().filter(({ conversation_id }) => !conversationIds.includes(conversation_id))),
    /** Null puts it back in line. */
    setRefusal: (clientId: string, refusal: string | null) =>
      write(read().map((each) => (each.client_id === clientId ? { ...each, refusal } : each))),
  };
}
