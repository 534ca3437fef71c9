import {
  acceptUpgrade,
  changeUserType,
  getAgentListings,
  getAgentStatus,
  getOwnAgency,
  getParentAgent,
  getReceivedInvites,
  getSelf,
  unlinkFromAgent,
  useCall,
  useClient,
  useRefresh,
  withdrawUpgrade,
} from '@chophien/api';
import { dataOf, mapRemote, USER_TYPE } from '@chophien/domain';
import { AgentScreen } from '@chophien/ui';
import { AgentStatistics } from '../agentFinance/AgentStatistics';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

const SHOWN_LISTINGS = 3;

export function Component() {
  usePageMeta({ title: 'Đại lý' });
  const { session } = useRuntime();
  const client = useClient();
  const refresh = useRefresh();
  const status = useCall(getAgentStatus, {});
  const link = useCall(getParentAgent, {});
  const invitations = dataOf(useCall(getReceivedInvites, {}))?.total ?? 0;
  const agency = dataOf(status)?.agency ?? null;
  const isAgent = agency?.status === 'active';
  const agentId = isAgent ? agency.id : dataOf(link)?.parent?.id;
  const listings = useCall(
    getAgentListings,
    agentId ? { user_id: agentId, limit: SHOWN_LISTINGS } : null,
  );

  const change = useChange(() =>
    Promise.allSettled([
      refresh(getAgentStatus, {}),
      refresh(getParentAgent, {}),
      // The menus and the other pages go by the account's user type.
      client.load(getSelf, {}).then((self) => session.actor.send({ type: 'selfChanged', self })),
    ]),
  );

  return (
    <AgentScreen
      standing={
        status.status === 'ready'
          ? mapRemote(link, ({ parent }) => ({
              agency,
              parent,
              invitations: isAgent ? 0 : invitations,
            }))
          : status
      }
      counts={dataOf(useCall(getOwnAgency, isAgent ? {} : null)) ?? undefined}
      listings={dataOf(listings)?.items}
      statistics={<AgentStatistics />}
      onAsk={(form) =>
        change(client.load(changeUserType, { ...form, type: USER_TYPE.agent }), 'Đã gửi yêu cầu.')
      }
      onWithdraw={() => change(client.load(withdrawUpgrade, {}), 'Đã rút yêu cầu.')}
      onAccept={async () =>
        agency && change(client.load(acceptUpgrade, { id: agency.id }), 'Bạn đã là đại lý.')
      }
      onGoBack={() =>
        change(client.load(changeUserType, { type: USER_TYPE.basic }), 'Bạn đã thôi làm đại lý.')
      }
      onUnlink={() => change(client.load(unlinkFromAgent, {}), 'Bạn đã rời đại lý.')}
    />
  );
}
