import { Inline } from '../../../primitives/Inline/Inline';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import { Text } from '../../../primitives/Text/Text';

export function InProgress({ children }: { children: string }) {
  return (
    <div role="status">
      <Inline gap={3} wrap={false}>
        <Spinner />
        <Text tone="muted">{children}</Text>
      </Inline>
    </div>
  );
}
