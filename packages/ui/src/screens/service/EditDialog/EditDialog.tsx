import type { Failure } from '@chophien/domain';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';

/** A screen's one open dialog. */
export interface Editing<Edit> {
  /** What the open dialog is about, or null. */
  edit: Edit | null;
  /** Whether its change is being saved. */
  busy: boolean;
  /** Why the last attempt failed. */
  failure: Failure | null;
  /** Called to open a dialog, or with null to close it. */
  onEdit: (edit: Edit | null) => void;
}

interface EditDialogProps {
  title: string;
  submitLabel: string;
  critical?: boolean;
  editing: Pick<Editing<never>, 'busy' | 'failure' | 'onEdit'>;
  onSubmit: () => void;
  children: ReactNode;
}

export function EditDialog({ editing: { busy, failure, onEdit }, ...props }: EditDialogProps) {
  return <FormDialog {...props} busy={busy} failure={failure} onClose={() => onEdit(null)} />;
}
