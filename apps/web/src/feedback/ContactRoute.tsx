import { getFeedbackTopics, sendFeedback, useAction, useCall } from '@chophien/api';
import { mapRemote, PUBLIC_PAGES } from '@chophien/domain';
import { ContactScreen } from '@chophien/ui';
import { useState } from 'react';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';
import { useFeedbackDraft } from './useFeedbackDraft';

/** No topic has this id, so the form asks for one. */
const NO_TOPIC = 0;

export const preloadPage = ({ preload }: PreloadArguments) => preload(getFeedbackTopics, {});

export function Component() {
  const topics = useCall(getFeedbackTopics, {});
  const { run, busy, failure } = useAction(sendFeedback);
  const { draft, setDraft } = useFeedbackDraft();
  const [sent, setSent] = useState(false);
  const { isAuthorized } = useSession();
  const loginUrl = useLoginUrl();
  usePageMeta({ title: PUBLIC_PAGES.contact.title, status: statusOf(topics) });

  async function send() {
    const { data } = await run({ ...draft, topic_id: draft.topic_id ?? NO_TOPIC });
    if (!data) return;
    setDraft(null);
    setSent(true);
  }

  return (
    <ContactScreen
      config={useSite().config}
      topics={mapRemote(topics, ({ items }) => items)}
      draft={draft}
      loginHref={isAuthorized ? null : loginUrl}
      busy={busy}
      failure={failure}
      sent={sent}
      onChange={setDraft}
      onSubmit={() => void send()}
      onWriteAgain={() => setSent(false)}
    />
  );
}
