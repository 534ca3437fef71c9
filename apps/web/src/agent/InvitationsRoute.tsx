import {
  acceptInvite,
  cancelInvite,
  getInvite,
  getReceivedInvites,
  getSentInvites,
  rejectInvite,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  dataOf,
  decodePage,
  idSchema,
  mapRemote,
  PATH,
  pageWindow,
  type ReceivedInvite,
} from '@chophien/domain';
import { InvitationsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useInvite } from './useInvite';
import { useIsAgent } from './useIsAgent';

export function Component() {
  usePageMeta({ title: 'Lời mời' });
  const client = useClient();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const isAgent = useIsAgent();
  const [query] = useSearchParams();
  const page = decodePage(query);
  const linkedId = idSchema.safeParse(Number(query.get('id'))).data;

  const sent = useCall(getSentInvites, isAgent ? pageWindow(page) : null);
  const received = useCall(getReceivedInvites, isAgent === false ? {} : null);
  const reload = () =>
    Promise.all([
      refresh(getSentInvites, pageWindow(page)),
      refresh(getReceivedInvites, {}),
      linkedId && refresh(getInvite, { id: linkedId }),
    ]);
  const change = useChange(reload);

  async function answer({ id, agent }: ReceivedInvite, accept: boolean) {
    const failure = await (accept
      ? change(client.load(acceptInvite, { id }), `Bạn đã là thành viên của ${agent.name}.`)
      : change(client.load(rejectInvite, { id }), 'Đã từ chối lời mời.'));
    // An invitation that has ended meanwhile leaves the list, so the page must say why.
    if (failure) void navigate(`${PATH.invitations}?id=${id}`, { replace: true });
    else if (accept) void navigate(PATH.agent);
    return failure;
  }

  return (
    <InvitationsScreen
      received={mapRemote(received, ({ items }) => items)}
      linked={dataOf(useCall(getInvite, linkedId ? { id: linkedId } : null)) ?? undefined}
      sent={isAgent ? sent : undefined}
      page={page}
      onAnswer={answer}
      onInvite={useInvite(reload)}
      onCancel={({ id }) => change(client.load(cancelInvite, { id }), 'Đã thu hồi lời mời.')}
    />
  );
}
