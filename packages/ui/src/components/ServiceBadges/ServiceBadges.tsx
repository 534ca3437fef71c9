import { serviceBadges } from '@chophien/domain';
import { Badge } from '../../primitives/Badge/Badge';
import { Inline } from '../../primitives/Inline/Inline';

export interface ServiceBadgesProps {
  /** A listing's `services`: the sum of its service flags. */
  services: number;
  /** Leaves out "Tin thường", which tells a buyer nothing. */
  promotedOnly?: boolean;
}

export function ServiceBadges({ services, promotedOnly }: ServiceBadgesProps) {
  const badges = serviceBadges(services).filter(({ kind }) => !promotedOnly || kind !== 'ordinary');
  if (badges.length === 0) return null;

  return (
    <Inline as="span" gap={1}>
      {badges.map(({ kind, label }) => (
        <Badge key={kind} tone={kind === 'ordinary' ? 'neutral' : kind}>
          {label}
        </Badge>
      ))}
    </Inline>
  );
}
