import { editorUrl, type Failure } from '@chophien/domain';
import { EyeOff, type LucideIcon, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import type { MenuItem } from '../../../primitives/Menu/Menu';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { Confirmation } from '../../staff/parts/Confirmation';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';

interface Removal<Row> {
  label: string;
  icon: LucideIcon;
  question: string;
  consequence: (title: string) => string;
  isOffered?: (row: Row) => boolean;
  onConfirm: (id: number) => Promise<Failure | null>;
}

interface EditedListProps<Row> {
  path: string;
  title: string;
  description: string;
  createLabel: string;
  list: PagedRows<Row>;
  page: number;
  columns: TableColumn<Row>[];
  otherActions?: (row: Row) => MenuItem[];
  removal: Removal<Row>;
  /** What an empty list says. */
  children: ReactNode;
}

export const unpublishing = (noun: string) => ({
  label: 'Gỡ xuống',
  icon: EyeOff,
  question: `Gỡ ${noun} này?`,
  consequence: (title: string) =>
    `“${title}” sẽ trở lại là bản nháp. Bạn có thể cho hiển thị lại bất cứ lúc nào.`,
});

export function EditedList<Row extends { id: number; title: string }>(props: EditedListProps<Row>) {
  const { path, title, list, page, columns, removal } = props;
  const { label, icon, isOffered = () => true } = removal;
  const [leaving, setLeaving] = useState<Row | null>(null);

  const actionsOf = (row: Row) => [
    { label: 'Sửa', icon: Pencil, href: editorUrl(path, row.id) },
    ...(props.otherActions?.(row) ?? []),
    ...(isOffered(row) ? [{ label, icon, critical: true, onAction: () => setLeaving(row) }] : []),
  ];

  return (
    <AdminSheet
      title={title}
      description={props.description}
      actions={
        <ButtonLink href={editorUrl(path, 'new')} icon={Plus}>
          {props.createLabel}
        </ButtonLink>
      }
    >
      <PagedTable
        label={title}
        {...{ columns, list, page }}
        rowName={(row) => row.title}
        rowActions={actionsOf}
        hrefOf={(number) => listHref(path, {}, number)}
        empty={props.children}
      />
      {leaving && (
        <Confirmation
          title={removal.question}
          confirmLabel={label}
          critical
          onConfirm={() => removal.onConfirm(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          {removal.consequence(leaving.title)}
        </Confirmation>
      )}
    </AdminSheet>
  );
}
