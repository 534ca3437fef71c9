import { SAVED_SEARCH } from '@chophien/domain';
import { useState } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { TextField } from '../../../primitives/TextField/TextField';
import type { SavedSearchEdit, SavedSearchesScreenProps } from './props';

interface EditDialogProps extends SavedSearchesScreenProps {
  edit: SavedSearchEdit;
}

function RenameDialog({ edit: { search }, busy, failure, onEdit, onRename }: EditDialogProps) {
  const [name, setName] = useState(search.name);
  const close = () => onEdit(null);

  return (
    <FormDialog
      title="Đổi tên tìm kiếm"
      submitLabel="Lưu tên"
      busy={busy}
      failure={failure}
      onSubmit={() => onRename(search.id, name)}
      onClose={close}
    >
      <TextField
        label="Tên tìm kiếm"
        name="name"
        limit={SAVED_SEARCH.nameLength}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

export function EditDialog(props: EditDialogProps) {
  const { edit, busy, failure, onEdit, onDelete } = props;
  if (edit.action === 'rename') return <RenameDialog {...props} />;

  return (
    <ConfirmDialog
      title="Xóa tìm kiếm này?"
      confirmLabel="Xóa tìm kiếm"
      cancelLabel="Giữ lại"
      critical
      busy={busy}
      failure={failure}
      onConfirm={() => onDelete(edit.search.id)}
      onClose={() => onEdit(null)}
    >
      {`Bạn sẽ không được báo tin mới cho “${edit.search.name}” nữa.`}
    </ConfirmDialog>
  );
}
