import {
  ADMIN_PATH,
  type BannedTerm,
  type BannedWord,
  countPages,
  dataOf,
  type ModerationView,
  mapRemote,
  pageWindow,
  type Remote,
} from '@chophien/domain';
import { FlaskConical, Pencil, Plus, Power, SearchX, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import type { MenuItem } from '../../../primitives/Menu/Menu';
import { TextField } from '../../../primitives/TextField/TextField';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { WorkPages } from '../parts/WorkList';
import { RemoveDialog } from './RemoveDialog';
import { TrialDialog } from './TrialDialog';
import { WordDialog } from './WordDialog';
import { searchWords, WORD_COLUMNS } from './wordTable';

export interface BannedWordsScreenProps {
  /** The page, and the search that the field starts with. */
  view: ModerationView;
  /** All of them. The screen searches and pages them itself. */
  words: Remote<readonly BannedWord[]>;
  /** Called as the search is typed. */
  onSearch: (query: string) => void;
  /** Adds a term. */
  onAdd: (word: BannedTerm) => Attempt;
  /** Changes a term's group and exceptions. */
  onEdit: (word: BannedTerm) => Attempt;
  /** Switches a term on or off. */
  onSwitch: (term: string, enabled: boolean) => void;
  /** Removes a term that staff added. */
  onRemove: (term: string) => Attempt;
}

type Opened = { dialog: 'add' | 'trial' } | { dialog: 'edit' | 'remove'; word: BannedWord };

export function BannedWordsScreen({ view, words, ...actions }: BannedWordsScreenProps) {
  const [q, setQ] = useState(view.q ?? '');
  const [opened, open] = useState<Opened | null>(null);
  const close = () => open(null);

  const all = dataOf(words);
  const matches = searchWords(all ?? [], q);
  const page = Math.min(view.page ?? 1, countPages(matches.length));
  const { offset, limit } = pageWindow(page);

  function menuOf(word: BannedWord): MenuItem[] {
    const { term, enabled } = word;
    const remove = () => open({ dialog: 'remove', word });
    return [
      {
        label: enabled ? 'Tắt từ này' : 'Bật từ này',
        icon: Power,
        onAction: () => actions.onSwitch(term, !enabled),
      },
      { label: 'Sửa nhóm, ngoại lệ', icon: Pencil, onAction: () => open({ dialog: 'edit', word }) },
      ...(word.is_starter
        ? []
        : [{ label: 'Xóa từ', icon: Trash2, critical: true, onAction: remove }]),
    ];
  }

  function search(query: string) {
    setQ(query);
    actions.onSearch(query);
  }

  return (
    <AdminSheet
      title="Từ cấm"
      description="Tin mới đăng hoặc vừa sửa có những từ này sẽ chờ duyệt."
      actions={
        <>
          <Button
            variant="outline"
            icon={FlaskConical}
            disabled={!all}
            onPress={() => open({ dialog: 'trial' })}
          >
            Thử đoạn tin
          </Button>
          <Button icon={Plus} onPress={() => open({ dialog: 'add' })}>
            Thêm từ cấm
          </Button>
        </>
      }
    >
      <Columns layout="halves" gap={3}>
        <TextField label="Tìm theo từ hoặc nhóm hàng" value={q} onChange={search} />
      </Columns>
      <DataTable
        label="Từ cấm"
        columns={WORD_COLUMNS}
        rows={mapRemote(words, () => matches.slice(offset, offset + limit))}
        rowKey={({ term }) => term}
        rowName={({ term }) => term}
        rowActions={menuOf}
        empty={
          <EmptyState
            icon={SearchX}
            title="Không tìm thấy từ nào"
            action={
              <Button variant="outline" onPress={() => search('')}>
                Xem tất cả
              </Button>
            }
          >
            Bạn hãy thử từ khác, hoặc thêm từ này vào danh sách.
          </EmptyState>
        }
      />
      <WorkPages path={ADMIN_PATH.bannedWords} view={{ q, page }} total={matches.length} />

      {opened?.dialog === 'add' && <WordDialog onSave={actions.onAdd} onClose={close} />}
      {opened?.dialog === 'edit' && (
        <WordDialog word={opened.word} onSave={actions.onEdit} onClose={close} />
      )}
      {opened?.dialog === 'remove' && (
        <RemoveDialog term={opened.word.term} onRemove={actions.onRemove} onClose={close} />
      )}
      {opened?.dialog === 'trial' && <TrialDialog words={all ?? []} onClose={close} />}
    </AdminSheet>
  );
}
