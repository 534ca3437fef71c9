import { getConversations, useCall, useRefresh } from '@chophien/api';
import { decodePage, idSchema, PATH, pageWindow } from '@chophien/domain';
import { InboxScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import * as z from 'zod/mini';
import { usePageMeta } from '../shell/usePageMeta';
import { useInboxActions } from './useInboxActions';
import { useLive } from './useLive';
import { useOffline } from './useOffline';
import { useOpenThread } from './useOpenThread';
import { useUnread } from './useUnread';

export function Component() {
  usePageMeta({ title: 'Tin nhắn' });
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const page = decodePage(query);
  const id = z.safeParse(idSchema, Number(query.get('id'))).data ?? null;

  useLive(({ type }) => {
    if (type !== 'notification') void refresh(getConversations, pageWindow(page));
  });
  const actions = useInboxActions((deleted) => {
    if (id !== null && deleted.includes(id)) void navigate(PATH.inbox, { replace: true });
  });

  return (
    <InboxScreen
      conversations={useCall(getConversations, pageWindow(page))}
      page={page}
      unread={useUnread().messages}
      open={useOpenThread(id)}
      offline={useOffline()}
      actions={actions}
    />
  );
}
