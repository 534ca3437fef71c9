import { dataOf, type FeedbackDraft, feedbackDraftSchema, STORAGE_KEY } from '@chophien/domain';
import { useEffect, useSyncExternalStore } from 'react';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';

const BLANK: FeedbackDraft = { topic_id: null, body: '' };

const keyOf = (owner: number | 'guest') => `${STORAGE_KEY.contactDraftPrefix}${owner}`;

/** The form as typed, kept for each account. A guest's goes to whoever logs in to send it. */
export function useFeedbackDraft() {
  const { storage } = useRuntime();
  const guestKey = keyOf('guest');
  const key = keyOf(dataOf(useSession().self)?.id ?? 'guest');
  const filledKey = () => (storage.readText(guestKey) === null ? key : guestKey);
  const stored = useSyncExternalStore(
    storage.subscribe,
    () => storage.readText(filledKey()),
    () => null,
  );

  useEffect(() => {
    const ofGuest = storage.readText(guestKey);
    if (key === guestKey || ofGuest === null) return;
    storage.writeText(key, ofGuest);
    storage.writeText(guestKey, null);
  }, [storage, key, guestKey]);

  function setDraft(draft: FeedbackDraft | null) {
    storage.writeText(guestKey, null);
    storage.writeJson(key, draft);
  }

  const draft = stored === null ? null : storage.readJson(filledKey(), feedbackDraftSchema);
  return { draft: draft ?? BLANK, setDraft };
}
