import { SAVED_SEARCH } from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { TextField } from '../../../primitives/TextField/TextField';
import type { SavedSearchEdit, SavedSearchesScreenProps } from './props';

interface EditDialogProps extends SavedSearchesScreenProps {
  edit: SavedSearchEdit;
}

function RenameDialog({ edit: { search }, busy, failure, onEdit, onRename }: EditDialogProps) {
  const formId = useId();
  const [name, setName] = useState(search.name);
  const close = () => onEdit(null);

  return (
    <Dialog
      title="Đổi tên tìm kiếm"
      onClose={close}
      actions={
        <>
          <Button variant="outline" onPress={close}>
            Hủy
          </Button>
          <Button type="submit" form={formId} busy={busy}>
            Lưu tên
          </Button>
        </>
      }
    >
      <Form id={formId} failure={failure} onSubmit={() => onRename(search.id, name)}>
        <TextField
          label="Tên tìm kiếm"
          name="name"
          limit={SAVED_SEARCH.nameLength}
          value={name}
          onChange={setName}
        />
      </Form>
    </Dialog>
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
