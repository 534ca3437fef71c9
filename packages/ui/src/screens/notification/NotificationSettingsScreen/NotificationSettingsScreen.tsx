import { PATH, type Remote, type SettingsChange, type UserSettings } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Switch } from '../../../primitives/Switch/Switch';
import { Text } from '../../../primitives/Text/Text';
import { RowsSkeleton } from '../RowsSkeleton';
import * as rows from '../rows.css';
import { KindSettings } from './KindSettings';

export interface NotificationSettingsScreenProps {
  /** The user's choices, and whether the site sends mail at all. */
  settings: Remote<UserSettings & { sends_mail: boolean }>;
  /** The verified address that mail goes to. */
  email: string | null;
  /** Called with the one switch that was moved. */
  onChange: (change: SettingsChange) => void;
}

function MailAddress({ email }: { email: string | null }) {
  if (!email) {
    return (
      <Alert tone="info">
        Bạn chưa có e-mail nên chỉ nhận thông báo trong ứng dụng.{' '}
        <Link href={PATH.changeEmail}>Thêm e-mail</Link>
      </Alert>
    );
  }
  return (
    <div className={rows.words}>
      <Text size="compact" tone="muted">
        E-mail được gửi tới {email}. <Link href={PATH.changeEmail}>Đổi e-mail</Link>
      </Text>
    </div>
  );
}

function Choices({ settings, email, onChange }: NotificationSettingsScreenProps) {
  if (settings.status === 'loading') return <RowsSkeleton label="Đang tải cài đặt" />;
  if (settings.status === 'error') {
    const { failure, retry } = settings;
    return <ErrorState title="Không tải được cài đặt" failure={failure} onRetry={retry} />;
  }

  const { notifications, guest_messages, sends_mail } = settings.data;
  return (
    <>
      {sends_mail && <MailAddress email={email} />}
      <ul className={rows.list}>
        {notifications.map((choice) => (
          <KindSettings
            key={choice.kind}
            choice={choice}
            offersMail={sends_mail}
            onChange={onChange}
          />
        ))}
      </ul>
      <section className={`${rows.list} ${rows.row}`}>
        <div className={rows.words}>
          <Heading level={2} size={3}>
            Quyền riêng tư
          </Heading>
          <Switch
            label="Nhận tin nhắn từ khách"
            hint="Người chưa đăng nhập có thể nhắn cho bạn, kèm cách liên hệ của họ."
            checked={guest_messages}
            onChange={(checked) => onChange({ guest_messages: checked })}
          />
        </div>
      </section>
    </>
  );
}

export function NotificationSettingsScreen(props: NotificationSettingsScreenProps) {
  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Heading level={1}>Cài đặt thông báo</Heading>
        <Choices {...props} />
      </Stack>
    </Container>
  );
}
