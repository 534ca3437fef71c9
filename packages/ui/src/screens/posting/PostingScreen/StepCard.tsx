import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';

interface StepCardProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function StepCard({ title, action, children }: StepCardProps) {
  return (
    <Card as="section">
      <Stack gap={action ? 2 : 4}>
        <Inline gap={2} justify="between" wrap={false}>
          <Heading level={3}>{title}</Heading>
          {action}
        </Inline>
        {children}
      </Stack>
    </Card>
  );
}
