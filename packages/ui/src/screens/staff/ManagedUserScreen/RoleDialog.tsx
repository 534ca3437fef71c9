import { type Failure, type ManagedUser, ROLE_NAME, type Role, roleSchema } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';

const RIGHTS: Record<Role, string> = {
  user: 'Không vào được khu vực quản trị.',
  moderator: 'Duyệt tin, xử lý báo cáo, soạn nội dung và khóa người dùng.',
  administrator: 'Làm được mọi việc, kể cả về tiền và cấp vai trò cho người khác.',
};

interface RoleDialogProps {
  user: ManagedUser;
  onChange: (role: Role) => Promise<Failure | null>;
  onClose: () => void;
}

export function RoleDialog({ user, onChange, onClose }: RoleDialogProps) {
  const [role, setRole] = useState(user.role);
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <FormDialog
      title={`Vai trò của ${user.full_name}`}
      submitLabel="Lưu vai trò"
      busy={busy}
      failure={failure}
      onSubmit={() => (role === user.role ? onClose() : void attempt(() => onChange(role)))}
      onClose={onClose}
    >
      <RadioGroup
        label="Vai trò"
        hint={RIGHTS[role]}
        choices={roleSchema.options.map((id) => ({ id, name: ROLE_NAME[id] }))}
        value={role}
        onChange={setRole}
      />
    </FormDialog>
  );
}
