import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';

export interface Turning {
  /** Turns to the page before. Absent on the first. */
  onNewer?: () => void;
  /** Turns to the next page. Absent on the last. */
  onOlder?: () => void;
}

export function Turner({ onNewer, onOlder }: Turning) {
  if (!onNewer && !onOlder) return null;
  return (
    <Inline gap={2} justify="between">
      <Button variant="plain" disabled={!onNewer} onPress={onNewer}>
        Xem mới hơn
      </Button>
      <Button variant="plain" disabled={!onOlder} onPress={onOlder}>
        Xem cũ hơn
      </Button>
    </Inline>
  );
}
