import { Card } from '../../../primitives/Card/Card';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
export function CardSkeleton() {
  return (
    <Card>
      <Stack gap={3}>
        <Skeleton width="half" />
        <Skeleton />
        <Skeleton />
        <Skeleton width="long" />
        <Skeleton shape="control" width="short" />
      </Stack>
    </Card>
  );
}
