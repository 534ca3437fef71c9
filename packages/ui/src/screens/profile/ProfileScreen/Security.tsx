import { dataOf, type OtpType, PATH } from '@chophien/domain';
import { KeyRound, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { CHANNEL_NAMES } from '../../account/steps/Contact';
import type { ProfileScreenProps } from './props';
import { PendingRow, Row, Rows, Verb } from './Rows';
import { SecondFactorDialog } from './SecondFactorDialog';

const WHAT = 'xác thực hai bước';

export function Security({ self, secondFactor, otpTypes, onSetSecondFactor }: ProfileScreenProps) {
  const [isChoosing, setChoosing] = useState(false);
  const type = dataOf(secondFactor)?.type ?? null;

  function choose(chosen: OtpType) {
    setChoosing(false);
    if (chosen !== type) onSetSecondFactor(chosen);
  }

  return (
    <Rows title="Bảo mật">
      <Row icon={KeyRound} title="Mật khẩu" detail="Nên khác mật khẩu ở những nơi khác">
        <ButtonLink href={PATH.changePassword} variant="outline">
          <Verb of="mật khẩu">Đổi</Verb>
        </ButtonLink>
      </Row>
      {secondFactor.status === 'ready' ? (
        <Row
          icon={ShieldCheck}
          title="Xác thực hai bước"
          badge={type && <Badge tone="brand">Đang bật</Badge>}
          detail={type ? `Nhận mã qua ${CHANNEL_NAMES[type]}` : 'Hỏi thêm một mã mỗi lần đăng nhập'}
        >
          <Button variant="outline" onPress={() => setChoosing(true)}>
            <Verb of={WHAT}>{type ? 'Đổi cách' : 'Bật'}</Verb>
          </Button>
          {type && (
            <Button variant="plain" onPress={() => onSetSecondFactor(null)}>
              <Verb of={WHAT}>Tắt</Verb>
            </Button>
          )}
        </Row>
      ) : (
        <PendingRow remote={secondFactor} what={WHAT} />
      )}
      {isChoosing && (
        <SecondFactorDialog
          self={self}
          current={type}
          otpTypes={otpTypes}
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
    </Rows>
  );
}
