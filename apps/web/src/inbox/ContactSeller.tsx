import { openConversation, sendGuestMessage, useAction } from '@chophien/api';
import {
  CONTACT_TYPE,
  conversationUrl,
  type GuestMessage,
  type ListingSummary,
  toFailure,
} from '@chophien/domain';
import { GuestMessageDialog } from '@chophien/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { trackContact } from '../tracking/trackContact';

interface ContactSellerProps {
  listing: ListingSummary;
  onClose: () => void;
}

function AsGuest({ listing, onClose }: ContactSellerProps) {
  const runtime = useRuntime();
  const { run, busy, failure, data } = useAction(sendGuestMessage);
  const last = useRef({ text: '', client_id: '' });

  async function send(message: GuestMessage) {
    // The same words again are a retry, whose first answer may only have been lost.
    if (!last.current.client_id || last.current.text !== message.text) {
      last.current = { text: message.text, client_id: uuid() };
    }
    const outcome = await run({ ...message, ...last.current, classified_id: listing.id });
    if (outcome.data) trackContact(runtime, listing.id, CONTACT_TYPE.chat);
  }

  return (
    <GuestMessageDialog
      {...{ listing, busy, failure, onClose }}
      loginHref={useLoginUrl()}
      sent={data !== null}
      onSubmit={send}
    />
  );
}

function AsUser({ listing, onClose }: ContactSellerProps) {
  const { client, toasts } = useRuntime();
  const navigate = useNavigate();

  const arrive = useEffectEvent((id: number) => navigate(conversationUrl(id)));
  const giveUp = useEffectEvent((error: unknown) => {
    toasts.show({ tone: 'critical', message: toFailure(error).message });
    onClose();
  });

  useEffect(() => {
    let isWanted = true;
    client.load(openConversation, { classified_id: listing.id }).then(
      ({ id }) => isWanted && arrive(id),
      (error: unknown) => isWanted && giveUp(error),
    );
    return () => {
      isWanted = false;
    };
  }, [client, listing.id]);

  return null;
}

/** Mount it when "Nhắn tin" is pressed. A user goes to the conversation; a guest gets a form. */
export function ContactSeller(props: ContactSellerProps) {
  const { isGuest, isAuthorized } = useSession();
  if (isGuest) return <AsGuest {...props} />;
  return isAuthorized ? <AsUser {...props} /> : null;
}
