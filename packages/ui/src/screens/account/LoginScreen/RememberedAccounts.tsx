import { hintAtContact } from '@chophien/domain';
import { UserRound, X } from 'lucide-react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { account } from './RememberedAccounts.css';

export interface RememberedAccountsProps {
  /** Only a hint at each is shown, since someone else may be holding the device. */
  phones: readonly string[];
  /** The one that is being resumed. */
  busyPhone: string | null;
  /** Called to log in as that account. */
  onResume: (phone: string) => void;
  /** Called to end that login, and take it off the list. */
  onForget: (phone: string) => void;
}

export function RememberedAccounts({
  phones,
  busyPhone,
  onResume,
  onForget,
}: RememberedAccountsProps) {
  return (
    <Card>
      <Section title="Tài khoản đã lưu trên thiết bị này" size="small">
        <Stack as="ul" gap={2}>
          {phones.map((phone) => (
            <li key={phone} className={account}>
              <Button
                variant="outline"
                icon={UserRound}
                busy={busyPhone === phone}
                fullWidth
                onPress={() => onResume(phone)}
              >
                <VisuallyHidden>Tiếp tục với</VisuallyHidden> {hintAtContact(phone)}
              </Button>
              <Button
                variant="plain"
                icon={X}
                iconOnly
                disabled={busyPhone !== null}
                onPress={() => onForget(phone)}
              >
                Gỡ tài khoản {hintAtContact(phone)}
              </Button>
            </li>
          ))}
        </Stack>
      </Section>
    </Card>
  );
}
