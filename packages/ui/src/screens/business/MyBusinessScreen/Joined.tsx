import { type Employer, ORGANIZATION_STATUS } from '@chophien/domain';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Confirmation } from '../../staff/parts/Confirmation';
import { PendingCard } from '../parts/BusinessSheet';
import { BusinessStatusBadge } from '../parts/BusinessStatusBadge';
import { Colleagues } from './Colleagues';
import type { MyBusinessScreenProps } from './props';
import { Summary } from './Summary';

interface JoinedProps extends Pick<MyBusinessScreenProps, 'team' | 'onLeave'> {
  ownerName: string;
  employer: Employer | null;
}

export function Joined({ ownerName, employer, team, onLeave }: JoinedProps) {
  const [isLeaving, setLeaving] = useState(false);

  return (
    <>
      {employer ? (
        <>
          <Card>
            <Stack gap={3}>
              <Summary
                name={employer.name}
                logoUrl={employer.logo_url}
                pageUrl={employer.url}
                badge={<BusinessStatusBadge status={ORGANIZATION_STATUS.approved} />}
              />
              <Text tone="muted">{`Chỉ người quản lý, ${ownerName}, mới sửa được hồ sơ và mời thêm người.`}</Text>
            </Stack>
          </Card>
          <PendingCard remote={team} />
          {team.status === 'ready' && <Colleagues colleagues={team.data.colleagues} />}
        </>
      ) : (
        <Alert tone="caution">
          {`Công ty do ${ownerName} quản lý đã bị thu hồi xác minh, nên nhóm tuyển dụng tạm ngừng cho tới khi được duyệt lại.`}
        </Alert>
      )}
      <Inline gap={2}>
        <Button variant="outline" icon={LogOut} onPress={() => setLeaving(true)}>
          Rời công ty
        </Button>
      </Inline>
      {isLeaving && (
        <Confirmation
          title="Rời công ty này?"
          confirmLabel="Rời công ty"
          critical
          onConfirm={onLeave}
          onClose={() => setLeaving(false)}
        >
          Bạn sẽ không xem được hồ sơ ứng tuyển của đồng nghiệp, và tin của bạn không còn mang tên
          công ty. Muốn quay lại, bạn cần một mã mời mới.
        </Confirmation>
      )}
    </>
  );
}
