import {
  BUSINESS_TYPE,
  type Business,
  dataOf,
  type Employer,
  formatDate,
  ORGANIZATION_STATUS,
} from '@chophien/domain';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { Confirmation } from '../../staff/parts/Confirmation';
import { BusinessFields } from '../parts/BusinessFields';
import { PendingCard } from '../parts/BusinessSheet';
import { BusinessStatusBadge } from '../parts/BusinessStatusBadge';
import { type BusinessDraft, useBusinessDraft } from '../parts/useBusinessDraft';
import { Colleagues } from './Colleagues';
import { Keys } from './Keys';
import type { MyBusinessScreenProps } from './props';
import { Summary } from './Summary';

interface OwnedProps extends MyBusinessScreenProps {
  business: Business;
  employer: Employer | null;
}

function ReviewNews({
  business: { status, reason, verified, submitted_at },
}: {
  business: Business;
}) {
  const meanwhile = verified ? ` Mọi người vẫn thấy hồ sơ đã xác minh: ${verified.name}.` : '';
  if (status === ORGANIZATION_STATUS.waiting) {
    return (
      <Alert tone="info">
        {`Hồ sơ gửi ngày ${formatDate(submitted_at)} đang chờ duyệt. Bạn sẽ nhận thông báo khi có kết quả.${meanwhile}`}
      </Alert>
    );
  }
  if (status !== ORGANIZATION_STATUS.reject) return null;
  return (
    <Alert tone="critical">{`Lý do: “${reason}” Bạn hãy sửa hồ sơ rồi gửi duyệt lại.${meanwhile}`}</Alert>
  );
}

function Profile({
  business,
  draft,
  onUploadLogo,
  onSave,
  onDelete,
}: OwnedProps & { draft: BusinessDraft }) {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Stack gap={3}>
      <Card>
        <BusinessFields
          saved={business}
          draft={draft}
          onUploadLogo={onUploadLogo}
          onSave={onSave}
        />
      </Card>
      <Inline gap={2}>
        <Button variant="plain" icon={Trash2} onPress={() => setDeleting(true)}>
          Xóa hồ sơ doanh nghiệp
        </Button>
      </Inline>
      {isDeleting && (
        <Confirmation
          title="Xóa hồ sơ doanh nghiệp?"
          confirmLabel="Xóa hồ sơ"
          critical
          onConfirm={onDelete}
          onClose={() => setDeleting(false)}
        >
          Bạn sẽ mất dấu xác minh, trang công ty và nhóm tuyển dụng nếu có, và không khôi phục được.
          Tin đăng của mọi người vẫn còn.
        </Confirmation>
      )}
    </Stack>
  );
}

export function Owned(props: OwnedProps) {
  const { business, employer, tab } = props;
  // Kept here, so that it outlives a visit to the other tab.
  const draft = useBusinessDraft(business);
  const team = dataOf(props.team);
  const isOrganization = business.verified?.business_type === BUSINESS_TYPE.company;
  // After a revocation the owner can still remove those who had joined.
  const hasTeam = isOrganization || (team?.colleagues.length ?? 0) > 1;

  return (
    <>
      <Card>
        <Stack gap={3}>
          <Summary
            name={business.name}
            logoUrl={business.logo_url}
            pageUrl={employer?.url}
            badge={<BusinessStatusBadge status={business.status} />}
          />
          <ReviewNews business={business} />
        </Stack>
      </Card>
      {hasTeam ? (
        <Tabs
          label="Doanh nghiệp"
          tabs={[
            { id: 'profile', label: 'Hồ sơ' },
            { id: 'team', label: 'Nhóm tuyển dụng', count: team?.colleagues.length },
          ]}
          value={tab}
          onChange={props.onTabChange}
        >
          {tab === 'profile' ? (
            <Profile {...props} draft={draft} />
          ) : (
            <Stack gap={4}>
              <PendingCard remote={props.team} />
              {team && <Colleagues colleagues={team.colleagues} onRemove={props.onRemove} />}
              {team && isOrganization && <Keys {...props} keys={team.open_keys} />}
            </Stack>
          )}
        </Tabs>
      ) : (
        <Profile {...props} draft={draft} />
      )}
    </>
  );
}
