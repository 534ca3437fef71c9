import { dataOf, formatPhone, PATH, PROFILE_LIMITS } from '@chophien/domain';
import { Bell, Mail, Phone, Trash2 } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { ProfileScreenProps } from './props';
import { PendingRow, Row, Rows, Verb } from './Rows';

const ADD_PHONE = { label: 'Thêm số', url: PATH.addPhone };

export function Contacts({ self, phones, onSetMainPhone, onRemovePhone }: ProfileScreenProps) {
  const own = dataOf(phones) ?? [];

  return (
    <Rows title="Liên hệ" more={own.length < PROFILE_LIMITS.phones ? ADD_PHONE : undefined}>
      {phones.status !== 'ready' && <PendingRow remote={phones} what="số điện thoại" />}
      {own.map(({ phone, is_main }) => (
        <Row
          key={phone}
          icon={Phone}
          title={formatPhone(phone)}
          badge={is_main && <Badge tone="brand">Số chính</Badge>}
          detail={is_main ? 'Dùng cho tin đăng mới và để nhận mã' : 'Dùng được để đăng nhập'}
        >
          {!is_main && (
            <Button variant="outline" onPress={() => onSetMainPhone(phone)}>
              <Verb of={formatPhone(phone)}>Đặt làm số chính</Verb>
            </Button>
          )}
          {own.length > 1 && (
            <Button variant="plain" icon={Trash2} iconOnly onPress={() => onRemovePhone(phone)}>
              Xóa số {formatPhone(phone)}
            </Button>
          )}
        </Row>
      ))}
      <Row icon={Mail} title="E-mail" detail={self.email ?? 'Chưa có e-mail'}>
        <ButtonLink href={PATH.changeEmail} variant="outline">
          <Verb of="e-mail">{self.email ? 'Đổi' : 'Thêm'}</Verb>
        </ButtonLink>
      </Row>
      <Row icon={Bell} title="Thông báo" detail="Bạn được báo về việc gì, và qua đâu">
        <ButtonLink href={PATH.notificationSettings} variant="outline">
          <Verb of="thông báo">Cài đặt</Verb>
        </ButtonLink>
      </Row>
    </Rows>
  );
}
