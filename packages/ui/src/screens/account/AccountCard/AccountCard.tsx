import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { page } from './AccountCard.css';

interface AccountCardProps {
  /** A sentence with a link to the other way in. */
  alternative: ReactNode;
  children: ReactNode;
}

/** The frame of the screens that let someone in. */
export function AccountCard({ alternative, children }: AccountCardProps) {
  return (
    <div className={page}>
      <Container width="form" padded>
        <Stack gap={3}>
          <Card>
            <Stack gap={5}>{children}</Stack>
          </Card>
          <Stack gap={0} align="center">
            <Text tone="muted">{alternative}</Text>
          </Stack>
        </Stack>
      </Container>
    </div>
  );
}
