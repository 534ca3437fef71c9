import { Anchor } from '../UiProvider/UiProvider';
import { button } from './Button.css';
import { ButtonContent, type ButtonLook } from './ButtonContent';

export interface ButtonLinkProps extends ButtonLook {
  /** Where it leads. */
  href: string;
}

/** A link that looks like a button. */
export function ButtonLink({ href, variant = 'filled', ...look }: ButtonLinkProps) {
  const { fullWidth, iconOnly } = look;
  return (
    <Anchor href={href} className={button({ variant, fullWidth, iconOnly })}>
      <ButtonContent {...look} />
    </Anchor>
  );
}
