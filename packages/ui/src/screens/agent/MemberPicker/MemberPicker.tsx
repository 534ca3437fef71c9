import { type CompactMember, formatPhone } from '@chophien/domain';
import { Select } from '../../../primitives/Select/Select';

export interface MemberChoice {
  /** An agent's members. */
  members: readonly CompactMember[];
  /** The chosen member, or null for the agent itself. */
  value: number | null;
  /** Called with the new choice. */
  onChange: (id: number | null) => void;
}

export function MemberPicker({
  members,
  ...props
}: MemberChoice & { label: string; disabled?: boolean }) {
  const choices = members.map(({ id, name, label, phone }) => ({
    id,
    name: `${name} (${label || formatPhone(phone)})`,
  }));
  return <Select {...props} noneLabel="Tài khoản của tôi" choices={choices} />;
}
