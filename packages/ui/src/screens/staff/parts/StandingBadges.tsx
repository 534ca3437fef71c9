import { type ManagedUser, ROLE_NAME } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';

export function StandingBadges({ user: { role, suspension } }: { user: ManagedUser }) {
  return (
    <Inline gap={1} as="span">
      <Badge tone={role === 'user' ? 'neutral' : 'brand'}>{ROLE_NAME[role]}</Badge>
      {suspension && <Badge tone="critical">Đã khóa</Badge>}
    </Inline>
  );
}
