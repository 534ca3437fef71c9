import { type AgentBrief, formatDate, formatNumber } from '@chophien/domain';
import { Network, Users } from 'lucide-react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './SellerScreen.css';

export function AgentCard({ name, description, member_count, since }: AgentBrief) {
  return (
    <div className={styles.about}>
      <Heading level={2} size={3}>
        {name}
      </Heading>
      {description && <Text keepBreaks>{description}</Text>}
      <Stack gap={1}>
        <p className={styles.fact}>
          <Icon of={Network} />
          {`Là đại lý từ ${formatDate(since)}`}
        </p>
        {member_count > 0 && (
          <p className={styles.fact}>
            <Icon of={Users} />
            {`${formatNumber(member_count)} thành viên`}
          </p>
        )}
      </Stack>
    </div>
  );
}
