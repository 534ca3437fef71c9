import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { Offer } from './actions';

interface OfferButtonProps {
  offer: Offer;
  variant: 'filled' | 'soft' | 'outline';
  busy?: boolean;
}

export function OfferButton({ offer, variant, busy }: OfferButtonProps) {
  if ('href' in offer) {
    return (
      <ButtonLink href={offer.href} variant={variant} icon={offer.icon}>
        {offer.label}
      </ButtonLink>
    );
  }
  return (
    <Button variant={variant} icon={offer.icon} busy={busy} onPress={offer.onAction}>
      {offer.label}
    </Button>
  );
}
