import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Pending } from '../parts/Pending';
import { ApplicationSheet } from './ApplicationSheet';
import { Outcome, OutcomeLink } from './Outcome';
import type { ApplyDialogProps } from './props';

export type { ApplyDialogProps };

function titleOf({ standing, justSent }: ApplyDialogProps): string {
  if (!standing?.applied) return 'Không thể ứng tuyển';
  return justSent ? 'Đã gửi hồ sơ' : 'Bạn đã ứng tuyển việc này';
}

export function ApplyDialog(props: ApplyDialogProps) {
  const { form, standing, barrier, onClose } = props;

  if (standing?.applied || barrier) {
    return (
      <BottomSheet title={titleOf(props)} actions={<OutcomeLink {...props} />} onClose={onClose}>
        <Outcome {...props} />
      </BottomSheet>
    );
  }
  if (form.status === 'ready') return <ApplicationSheet {...props} {...form.data} />;
  return (
    <BottomSheet title="Ứng tuyển" onClose={onClose}>
      <Pending remote={form} noun="hồ sơ" />
    </BottomSheet>
  );
}
