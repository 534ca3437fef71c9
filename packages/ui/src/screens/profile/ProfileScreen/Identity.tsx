import { formatDate, PATH, type Self } from '@chophien/domain';
import { Pencil } from 'lucide-react';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ProfileScreen.css';

export function Identity({ self }: { self: Self }) {
  return (
    <Card>
      <Stack gap={3}>
        <Inline gap={4} wrap={false}>
          <Avatar name={self.full_name} src={self.avatar_url} size="large" />
          <div className={styles.identity}>
            <Heading level={2}>{self.full_name}</Heading>
            <Inline gap={2}>
              <RankBadge userTypeId={self.user_type_id} />
              <Text size="compact" tone="muted">
                Tham gia {formatDate(self.created_at)}
              </Text>
            </Inline>
          </div>
        </Inline>
        <Text tone={self.description ? 'plain' : 'muted'} keepBreaks>
          {self.description ||
            'Chưa có lời giới thiệu. Vài dòng về bạn giúp người mua yên tâm hơn.'}
        </Text>
        <Stack gap={0} align="start">
          <ButtonLink href={PATH.editProfile} variant="soft" icon={Pencil}>
            Sửa hồ sơ
          </ButtonLink>
        </Stack>
      </Stack>
    </Card>
  );
}
