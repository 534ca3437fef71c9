import {
  getCompactMembers,
  getMembers,
  removeMember,
  updateMember,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { MembersScreen } from '@chophien/ui';
import { useState } from 'react';
import { TransferToMembers } from '../agentFinance/TransferToMembers';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useInvite } from './useInvite';
import { useIsAgent } from './useIsAgent';

export function Component() {
  usePageMeta({ title: 'Thành viên' });
  const client = useClient();
  const refresh = useRefresh();
  const isAgent = useIsAgent();
  const members = useCall(getMembers, isAgent ? {} : null);
  const [transferring, setTransferring] = useState(false);

  const reload = () => Promise.all([refresh(getMembers, {}), refresh(getCompactMembers, {})]);
  const change = useChange(reload);

  return (
    <>
      <MembersScreen
        isAgent={isAgent !== false}
        members={mapRemote(members, ({ items }) => items)}
        onInvite={useInvite()}
        onSave={({ id }, settings) =>
          change(client.load(updateMember, { ...settings, user_id: id }), 'Đã lưu thay đổi.')
        }
        onRemove={({ id, name }) =>
          change(client.load(removeMember, { id }), `Đã gỡ ${name} khỏi đại lý.`)
        }
        onTransfer={() => setTransferring(true)}
      />
      {transferring && (
        <TransferToMembers
          onClose={() => {
            setTransferring(false);
            void reload();
          }}
        />
      )}
    </>
  );
}
