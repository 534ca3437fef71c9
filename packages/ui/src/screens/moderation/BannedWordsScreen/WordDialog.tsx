import {
  BANNED_GROUP_NAMES,
  BANNED_TERM_LENGTH,
  type BannedGroup,
  type BannedTerm,
  bannedGroupSchema,
} from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Select } from '../../../primitives/Select/Select';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';

interface WordDialogProps {
  /** Left out for a new one. */
  word?: BannedTerm;
  onSave: (word: BannedTerm) => Attempt;
  onClose: () => void;
}

export function WordDialog({ word, onSave, onClose }: WordDialogProps) {
  const [term, setTerm] = useState(word?.term ?? '');
  const [group, setGroup] = useState<BannedGroup>(word?.group ?? 'other');
  const [except, setExcept] = useState(word?.except.join(', ') ?? '');
  const { attempt, ...progress } = useAttempt(onClose);

  return (
    <FormDialog
      title={word ? `Sửa “${word.term}”` : 'Thêm từ cấm'}
      submitLabel={word ? 'Lưu thay đổi' : 'Thêm từ'}
      {...progress}
      onSubmit={() => attempt(() => onSave({ term, group, except: except.split(/[,;\n]/) }))}
      onClose={onClose}
    >
      {!word && (
        <TextField
          label="Từ hoặc cụm từ"
          name="term"
          hint="Bạn hãy gõ đủ dấu. Cách viết không dấu hoặc chen ký tự cũng được nhận ra."
          limit={BANNED_TERM_LENGTH}
          value={term}
          onChange={setTerm}
        />
      )}
      <Select
        label="Nhóm hàng"
        name="group"
        choices={bannedGroupSchema.options.map((id) => ({ id, name: BANNED_GROUP_NAMES[id] }))}
        value={group}
        onChange={(id) => setGroup(id ?? 'other')}
      />
      <TextArea
        label="Ngoại lệ"
        name="except"
        optional
        hint="Những cụm từ vô hại, cách nhau bằng dấu phẩy. Ví dụ “súng bắn keo” cho từ “súng”."
        value={except}
        onChange={setExcept}
      />
    </FormDialog>
  );
}
