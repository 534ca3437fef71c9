import { type Colleague, formatDate } from '@chophien/domain';
import { UserMinus } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Confirmation } from '../../staff/parts/Confirmation';
import type { MyBusinessScreenProps } from './props';

interface ColleaguesProps extends Partial<Pick<MyBusinessScreenProps, 'onRemove'>> {
  colleagues: readonly Colleague[];
}

export function Colleagues({ colleagues, onRemove }: ColleaguesProps) {
  const [removing, setRemoving] = useState<Colleague>();

  return (
    <Card>
      <Section title="Đồng nghiệp" size="small">
        <Stack as="ul" gap={3}>
          {colleagues.map((person) => (
            <li key={person.id}>
              <Inline gap={3} justify="between" wrap={false}>
                <Inline gap={3} wrap={false}>
                  <Avatar name={person.name} src={person.avatar_url} />
                  <div>
                    <Text weight="strong">{person.name}</Text>
                    <Text size="small" tone="muted">
                      {person.is_owner
                        ? 'Người quản lý'
                        : `Tham gia từ ${formatDate(person.joined_at)}`}
                    </Text>
                  </div>
                </Inline>
                {onRemove && !person.is_owner && (
                  <Button
                    variant="plain"
                    icon={UserMinus}
                    iconOnly
                    onPress={() => setRemoving(person)}
                  >
                    {`Gỡ ${person.name}`}
                  </Button>
                )}
              </Inline>
            </li>
          ))}
        </Stack>
      </Section>
      {removing && onRemove && (
        <Confirmation
          title={`Gỡ ${removing.name} khỏi công ty?`}
          confirmLabel="Gỡ khỏi công ty"
          critical
          onConfirm={() => onRemove(removing.id)}
          onClose={() => setRemoving(undefined)}
        >
          Hai bên sẽ không xem được hồ sơ ứng tuyển của nhau nữa. Tin do người này đăng vẫn thuộc về
          họ, và không còn mang tên công ty.
        </Confirmation>
      )}
    </Card>
  );
}
