import { memberIdIn } from '@chophien/domain';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { PostingActor } from '../posting/createPosting';
import { useRuntime } from '../runtime/runtime';
import { useMembers } from './useMembers';

const GONE = 'Bạn không còn đăng tin hộ người đó được. Tin này sẽ đăng bằng tài khoản của bạn.';

/** Whom a new listing is for. The choice is kept in the draft, and the address can make it. */
export function usePostingFor(actor: PostingActor, chosenId: number | undefined) {
  const { toasts } = useRuntime();
  const members = useMembers();
  const asked = useRef(memberIdIn(useSearchParams()[0]));

  function choose(id: number | null) {
    const member = members?.find((each) => each.id === id);
    const contact_name = member?.name ?? actor.getSnapshot().context.contactName;
    actor.send({ type: 'change', patch: { user_id: member?.id, contact_name } });
  }

  const wantedId = asked.current ?? chosenId;
  const isMember = members?.some(({ id }) => id === wantedId);
  const settle = useEffectEvent((id: number, isKnown: boolean) => {
    asked.current = undefined;
    if (!isKnown) toasts.show({ tone: 'info', message: GONE });
    if (!isKnown || id !== chosenId) choose(id);
  });
  useEffect(() => {
    if (wantedId !== undefined && isMember !== undefined) settle(wantedId, isMember);
  }, [wantedId, isMember]);

  return { members: members ?? [], choose };
}
