import { dataOf, formatDate, formatTimeAgo } from '@chophien/domain';
import { Monitor, Smartphone } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import type { ProfileScreenProps } from './props';
import { PendingRow, Row, Rows, Verb } from './Rows';

const HANDHELD = /Android|iPhone|iPad|iOS/;

export function Logins({ logins, onEndLogin }: ProfileScreenProps) {
  const now = useNow();

  return (
    <Rows title="Thiết bị đang đăng nhập">
      {logins.status !== 'ready' && <PendingRow remote={logins} what="danh sách thiết bị" />}
      {dataOf(logins)?.map(({ id, device, created_at, last_used_at, is_current }) => (
        <Row
          key={id}
          icon={HANDHELD.test(device) ? Smartphone : Monitor}
          title={device}
          badge={is_current && <Badge tone="brand">Thiết bị này</Badge>}
          detail={
            is_current
              ? `Đăng nhập ngày ${formatDate(created_at)}`
              : `Dùng lần cuối: ${formatTimeAgo(last_used_at, now).toLowerCase()}`
          }
        >
          {!is_current && (
            <Button variant="outline" onPress={() => onEndLogin(id)}>
              <Verb of={`khỏi ${device}`}>Đăng xuất</Verb>
            </Button>
          )}
        </Row>
      ))}
    </Rows>
  );
}
