import { dataOf, formatPhone, type Remote } from '@chophien/domain';
import { Phone } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { mainAction } from './ListingScreen.css';

interface PhoneActionProps {
  masked: string;
  phone?: Remote<string>;
  variant?: 'outline';
  onReveal: () => void;
}

export function PhoneAction({ masked, phone, variant, onReveal }: PhoneActionProps) {
  const holder = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const number = phone && dataOf(phone);

  // The link replaces the button that had focus, and taking focus also reads the number out.
  useEffect(() => {
    if (number && pressed.current)
      holder.current?.querySelector('a')?.focus({ preventScroll: true });
  }, [number]);

  function reveal() {
    pressed.current = true;
    if (phone?.status === 'error') phone.retry();
    else onReveal();
  }

  return (
    <div ref={holder} className={mainAction}>
      {number ? (
        <ButtonLink href={`tel:${number}`} icon={Phone} variant={variant} fullWidth>
          {`Gọi ${formatPhone(number)}`}
        </ButtonLink>
      ) : (
        <Button
          icon={Phone}
          variant={variant}
          fullWidth
          busy={phone?.status === 'loading'}
          onPress={reveal}
        >
          {`${masked} · ${phone?.status === 'error' ? 'Thử lại' : 'Hiện số'}`}
        </Button>
      )}
    </div>
  );
}
