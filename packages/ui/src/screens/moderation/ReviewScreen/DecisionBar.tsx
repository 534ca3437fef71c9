import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Keys } from './Keys';
import * as styles from './ReviewScreen.css';
import { useShortcuts } from './useShortcuts';

/** An action that is left out cannot be taken now. */
interface DecisionBarProps {
  offers: 'review' | 'takeDown' | 'nothing';
  busy: boolean;
  previous?: () => void;
  next?: () => void;
  approve?: () => void;
  reject?: () => void;
}

const MOVES = [
  ['K', 'Tin trước'],
  ['J', 'Tin sau'],
] as const;

const KEYS = {
  review: [...MOVES, ['R', 'Từ chối'], ['A', 'Duyệt']],
  takeDown: [...MOVES, ['R', 'Gỡ tin']],
  nothing: MOVES,
} as const;

export function DecisionBar({ offers, busy, previous, next, approve, reject }: DecisionBarProps) {
  useShortcuts(busy ? {} : { k: previous, j: next, a: approve, r: reject });

  return (
    <div className={styles.bar}>
      <Inline gap={0} wrap={false}>
        <Button variant="plain" icon={ChevronLeft} iconOnly disabled={!previous} onPress={previous}>
          Tin trước
        </Button>
        <Button variant="plain" icon={ChevronRight} iconOnly disabled={!next} onPress={next}>
          Tin sau
        </Button>
      </Inline>
      <Keys keys={KEYS[offers]} />
      <Inline gap={2} wrap={false}>
        {offers === 'takeDown' && (
          <Button variant="critical" disabled={!reject} onPress={reject}>
            Gỡ tin
          </Button>
        )}
        {offers === 'review' && (
          <>
            <Button variant="outline" disabled={!reject || busy} onPress={reject}>
              Từ chối
            </Button>
            <Button disabled={!approve} busy={busy} onPress={approve}>
              Duyệt
            </Button>
          </>
        )}
      </Inline>
    </div>
  );
}
