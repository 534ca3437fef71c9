import { styleVariants } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const underline = { textDecoration: 'underline', textUnderlineOffset: '0.2em' };

export const link = styleVariants({
  inline: { color: vars.color.brand, fontWeight: vars.weight.strong, ...underline },
  standalone: {
    display: 'inline-flex',
    alignItems: 'center',
    minHeight: vars.size.touch,
    color: vars.color.brand,
    fontWeight: vars.weight.strong,
    ':hover': underline,
  },
  quiet: { ':hover': underline },
});
