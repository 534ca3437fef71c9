import { BANNED_GROUP_NAMES, type BannedWord, foldText, formatNumber } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';

const EXCEPTIONS_SHOWN = 2;

function describeExceptions({ except }: BannedWord): string {
  const shown = except.slice(0, EXCEPTIONS_SHOWN).join(', ') || 'Không có';
  const more = except.length - EXCEPTIONS_SHOWN;
  return more > 0 ? `${shown} và ${formatNumber(more)} cụm khác` : shown;
}

export const WORD_COLUMNS: TableColumn<BannedWord>[] = [
  { id: 'term', header: 'Từ cấm', cell: ({ term }) => term },
  { id: 'group', header: 'Nhóm hàng', cell: ({ group }) => BANNED_GROUP_NAMES[group] },
  { id: 'except', header: 'Ngoại lệ', cell: describeExceptions },
  {
    id: 'enabled',
    header: 'Trạng thái',
    cell: ({ enabled }) => (enabled ? <Badge tone="brand">Đang bật</Badge> : <Badge>Đã tắt</Badge>),
  },
];

/** By term or group, with or without accents. */
export function searchWords(words: readonly BannedWord[], query: string): BannedWord[] {
  const wanted = foldText(query).trim().replace(/\s+/g, ' ');
  return words.filter(({ term, group }) =>
    foldText(`${term}|${BANNED_GROUP_NAMES[group]}`).includes(wanted),
  );
}
