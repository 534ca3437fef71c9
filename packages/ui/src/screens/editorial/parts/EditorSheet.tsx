import {
  EDITORIAL_CONFLICT,
  type Failure,
  invalidFields,
  type Remote,
  readShowingForm,
  type Showing,
  type ShowingForm,
} from '@chophien/domain';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';

/** What every editor of content takes. */
export interface EditorControls<Item, Values> {
  /** What is edited, as it was when it was opened; null for something new. */
  item: Remote<Item | null>;
  /** Saves, and answers why not if it could not. `overwrite` replaces somebody else's newer version. */
  onSave: (values: Values, overwrite: boolean) => Promise<Failure | null>;
  /** Drops what was typed, and opens the newest version. */
  onReload: () => void;
}

type Save = (overwrite: boolean) => Promise<Failure | null>;

/** Saves once the typed schedule can be read. */
export async function withShowing(
  form: ShowingForm,
  save: (showing: Showing) => Promise<Failure | null>,
) {
  const showing = readShowingForm(form);
  return showing.ok ? save(showing.value) : invalidFields(showing.fields);
}

interface EditorSheetProps {
  title: string;
  listHref: string;
  /** Buttons before the one that saves. */
  tools?: ReactNode;
  onSave: Save;
  onReload: () => void;
  /** The page, with a `Form` that takes these props. */
  children: (form: { id: string; failure: Failure | null; onSubmit: () => void }) => ReactNode;
}

export function EditorSheet({
  title,
  listHref,
  tools,
  onSave,
  onReload,
  children,
}: EditorSheetProps) {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const conflict = failure?.code === EDITORIAL_CONFLICT ? failure : null;

  async function save(overwrite: boolean) {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    setFailure(await onSave(overwrite));
    setBusy(false);
  }

  return (
    <AdminSheet title={title} backHref={listHref}>
      {children({ id, failure: conflict ? null : failure, onSubmit: () => void save(false) })}
      <Inline gap={2}>
        <Button type="submit" form={id} busy={busy}>
          Lưu
        </Button>
        {tools}
      </Inline>
      {conflict && (
        <Dialog
          title="Đã có người sửa trước bạn"
          onClose={() => setFailure(null)}
          actions={
            <>
              <Button variant="outline" onPress={onReload}>
                Lấy bản của họ
              </Button>
              <Button variant="critical" onPress={() => void save(true)}>
                Ghi đè
              </Button>
            </>
          }
        >
          <Stack gap={2}>
            <Text>{conflict.message}</Text>
            <Text>
              Lấy bản của họ thì phần bạn vừa sửa sẽ mất; ghi đè thì phần của họ sẽ mất. Bạn cũng có
              thể đóng hộp này để chép lại phần của mình trước.
            </Text>
          </Stack>
        </Dialog>
      )}
    </AdminSheet>
  );
}
