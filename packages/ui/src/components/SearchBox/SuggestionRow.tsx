import { History, Search, Trash2, X } from 'lucide-react';
import type { MouseEvent } from 'react';
import { Icon } from '../../primitives/Icon/Icon';
import * as styles from './SuggestionList.css';
import type { Row } from './suggestions';

const ICONS = { recent: History, suggested: Search, forgetAll: Trash2 };

interface SuggestionRowProps {
  id: string;
  row: Row;
  marked: boolean;
  onPick: () => void;
  onForget: () => void;
}

export function SuggestionRow({ id, row, marked, onPick, onForget }: SuggestionRowProps) {
  const isRecent = row.kind === 'recent';

  function forget(event: MouseEvent) {
    event.stopPropagation();
    onForget();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps focus and takes the keys.
    <div
      id={id}
      role="option"
      tabIndex={-1}
      aria-selected={marked}
      aria-description={isRecent ? 'Đã tìm gần đây. Nhấn phím Delete để xóa.' : undefined}
      className={styles.row}
      onClick={onPick}
    >
      <Icon of={ICONS[row.kind]} size="small" />
      <span className={row.kind === 'forgetAll' ? styles.action : styles.label}>{row.label}</span>
      {row.scope && <span className={styles.scope}>{row.scope}</span>}
      {/* An option may hold no button, so the cross is for pointers and Delete is for keyboards. */}
      {isRecent && (
        <span className={styles.forget} title="Xóa" aria-hidden onClick={forget}>
          <Icon of={X} size="small" />
        </span>
      )}
    </div>
  );
}
