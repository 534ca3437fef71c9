import { recipe } from '@vanilla-extract/recipes';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';

const { color } = vars;

const look = (background: string, text: string, hover: string) => ({
  background,
  color: text,
  '@media': { [media.hover]: { selectors: { '&:hover:not(:disabled)': { background: hover } } } },
});

const shade = (fill: string) => `color-mix(in srgb, ${fill}, ${color.text} 7%)`;

export const button = recipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: vars.space[2],
    minHeight: vars.size.touch,
    padding: `${vars.space[1]} ${vars.space[4]}`,
    borderRadius: vars.radius.medium,
    fontWeight: vars.weight.strong,
    lineHeight: vars.lineHeight.tight,
    textAlign: 'center',
    transition: `background-color ${vars.motion.quick}`,
    selectors: {
      '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
      '&[aria-disabled="true"]': { cursor: 'progress' },
    },
  },
  variants: {
    variant: {
      filled: look(color.brand, color.onBrand, color.brandHover),
      soft: look(color.brandSoft, color.brand, shade(color.brandSoft)),
      outline: {
        ...look(color.surface, color.text, color.sunken),
        boxShadow: `inset 0 0 0 1px ${color.fieldBorder}`,
      },
      plain: look('transparent', color.text, color.sunken),
      critical: look(color.critical, color.onCritical, shade(color.critical)),
    },
    fullWidth: { true: { width: '100%' } },
    iconOnly: {
      true: { width: vars.size.touch, flexShrink: 0, padding: 0, borderRadius: vars.radius.full },
    },
  },
});
