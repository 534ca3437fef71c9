import { getCompactMembers, useRefresh } from '@chophien/api';
import { FAILURE_CODE, memberIdIn } from '@chophien/domain';
import type { MemberChoice } from '@chophien/ui';
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { PostingActor } from '../posting/createPosting';
import { useRuntime } from '../runtime/runtime';
import { useMembers } from './useMembers';

const GONE = 'Bạn không còn đăng tin hộ người đó được. Tin này sẽ đăng bằng tài khoản của bạn.';

/** Whom a new listing is for. The choice is kept in the draft, and the address can make it. */
export function usePostingFor(actor: PostingActor): MemberChoice | undefined {
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const members = useMembers();
  const { values, failure, saved } = useSelector(actor, ({ context }) => context);
  const { search, state } = useLocation();
  // A reload on a later step must not undo a choice that was made since the link was followed.
  const [askedId, setAskedId] = useState(() =>
    state || saved ? undefined : memberIdIn(new URLSearchParams(search)),
  );

  function choose(id: number | null) {
    const member = members?.find((each) => each.id === id);
    const contact_name = member?.name ?? actor.getSnapshot().context.contactName;
    actor.send({ type: 'change', patch: { user_id: member?.id, contact_name } });
  }

  const wantedId = askedId ?? values.user_id;
  const isMember = members?.some(({ id }) => id === wantedId);
  const settle = useEffectEvent((id: number, isKnown: boolean) => {
    setAskedId(undefined);
    if (!isKnown) toasts.show({ tone: 'info', message: GONE });
    if (!isKnown || id !== values.user_id) choose(id);
  });
  useEffect(() => {
    if (wantedId !== undefined && isMember !== undefined) settle(wantedId, isMember);
  }, [wantedId, isMember]);

  useEffect(() => {
    if (failure?.code === FAILURE_CODE.forbidden) void refresh(getCompactMembers, {});
  }, [failure, refresh]);

  if (saved || !members?.length) return undefined;
  return { members, value: values.user_id ?? null, onChange: choose };
}
