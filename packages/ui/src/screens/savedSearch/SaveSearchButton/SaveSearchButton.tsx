import { BellPlus, BellRing } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import * as styles from './SaveSearchButton.css';

export interface SaveSearchButtonProps {
  /** Whether the search on screen is being saved, or has just been. */
  state: 'unsaved' | 'saving' | 'saved';
  /** Called to save it. */
  onSave: () => void;
  /** Called once it is saved, to go to the saved searches. */
  onManage: () => void;
}

/** Only an icon below 990 px. It stays one button throughout, so that it keeps the focus. */
export function SaveSearchButton({ state, onSave, onManage }: SaveSearchButtonProps) {
  const isSaved = state === 'saved';
  return (
    <div className={styles.frame}>
      <Button
        variant="soft"
        icon={isSaved ? BellRing : BellPlus}
        busy={state === 'saving'}
        onPress={isSaved ? onManage : onSave}
      >
        <span className={styles.label}>{isSaved ? 'Xem tìm kiếm đã lưu' : 'Lưu tìm kiếm'}</span>
      </Button>
    </div>
  );
}
