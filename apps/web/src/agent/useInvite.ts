import { inviteMember, useClient } from '@chophien/api';
import { type AgentInviteForm, dataOf, formatPhone } from '@chophien/domain';
import { useSession } from '../account/useSession';
import { useChange } from '../staff/useChange';

export function useInvite(refresh?: () => Promise<unknown>) {
  const client = useClient();
  const change = useChange(refresh);
  const self = dataOf(useSession().self);

  return async (form: AgentInviteForm) =>
    self
      ? change(
          client.load(inviteMember, { ...form, id: self.id }),
          `Đã gửi lời mời tới số ${formatPhone(form.phone)}.`,
        )
      : null;
}
