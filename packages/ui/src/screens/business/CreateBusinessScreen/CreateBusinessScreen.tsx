import { PATH, type Remote } from '@chophien/domain';
import { Card } from '../../../primitives/Card/Card';
import { Text } from '../../../primitives/Text/Text';
import { BusinessFields, type BusinessFormActions } from '../parts/BusinessFields';
import { BusinessSheet, PendingCard } from '../parts/BusinessSheet';
import { useBusinessDraft } from '../parts/useBusinessDraft';

export interface CreateBusinessScreenProps extends BusinessFormActions {
  /** Ready once the user is known to have no business. */
  check: Remote<unknown>;
}

export function CreateBusinessScreen({ check, ...actions }: CreateBusinessScreenProps) {
  const draft = useBusinessDraft();
  return (
    <BusinessSheet title="Tạo hồ sơ doanh nghiệp" backHref={PATH.editBusiness}>
      <Text tone="muted">
        Sau khi được duyệt, tên và logo sẽ hiện trên các tin tuyển dụng của bạn. Công ty có thêm
        trang riêng và mời được đồng nghiệp.
      </Text>
      <PendingCard remote={check} />
      {check.status === 'ready' && (
        <Card>
          <BusinessFields {...actions} draft={draft} />
        </Card>
      )}
    </BusinessSheet>
  );
}
