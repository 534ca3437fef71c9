import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Stack } from '../../../primitives/Stack/Stack';

/** The texts in one card, and beside it where and when they show. */
export function EditorColumns({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <Columns layout="aside" gap={4}>
      <Card>
        <Stack gap={4}>{children}</Stack>
      </Card>
      <Card>
        <Stack gap={4}>{aside}</Stack>
      </Card>
    </Columns>
  );
}
