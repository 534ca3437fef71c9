import { type Failure, type ManagedUser, ROLE_NAME, type Role, roleSchema } from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { useAttempt } from '../parts/useAttempt';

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
  const formId = useId();
  const [role, setRole] = useState(user.role);
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <Dialog
      title={`Vai trò của ${user.full_name}`}
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={onClose}>
            Hủy
          </Button>
          <Button type="submit" form={formId} busy={busy}>
            Lưu vai trò
          </Button>
        </>
      }
    >
      <Form
        id={formId}
        failure={failure}
        onSubmit={() => (role === user.role ? onClose() : void attempt(() => onChange(role)))}
      >
        <RadioGroup
          label="Vai trò"
          hint={RIGHTS[role]}
          choices={roleSchema.options.map((id) => ({ id, name: ROLE_NAME[id] }))}
          value={role}
          onChange={setRole}
        />
      </Form>
    </Dialog>
  );
}
