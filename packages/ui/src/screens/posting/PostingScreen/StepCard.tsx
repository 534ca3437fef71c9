import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';

interface StepCardProps {
  title: string;
  level?: 2 | 3;
  children: ReactNode;
}

export function StepCard({ title, level = 3, children }: StepCardProps) {
  return (
    <Card as="section">
      <Stack gap={4}>
        <Heading level={level}>{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}
