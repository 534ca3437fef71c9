import { getReportReasons, reportListing, useAction, useCall } from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { ReportDialog, type ReportDialogProps } from '@chophien/ui';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { readClientId } from '../tracking/clientId';

/** The schema refuses it with "Bạn chưa chọn lý do." */
const NO_REASON = 0;

export function ReportListing({ id, onClose }: { id: number; onClose: () => void }) {
  const runtime = useRuntime();
  const reasons = useCall(getReportReasons, {});
  const { token } = useSession();
  const { run, busy, failure } = useAction(reportListing, { token: token ?? undefined });

  const submit: ReportDialogProps['onSubmit'] = async ({ reason_id, note }) => {
    const client_id = readClientId(runtime);
    const { data } = await run({ id, reason_id: reason_id ?? NO_REASON, note, client_id });
    if (!data) return;
    runtime.toasts.show({ tone: 'positive', message: 'Đã gửi báo cáo. Cảm ơn bạn.' });
    onClose();
  };

  return (
    <ReportDialog
      reasons={mapRemote(reasons, ({ items }) => items)}
      busy={busy}
      failure={failure}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
