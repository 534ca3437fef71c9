import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const state = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  gap: space[2],
  maxWidth: 480,
  width: '100%',
  marginInline: 'auto',
  paddingBlock: space[8],
  textAlign: 'center',
  textWrap: 'balance',
  overflowWrap: 'anywhere',
});

export const emblem = recipe({
  base: {
    ...centered,
    width: 72,
    height: 72,
    marginBottom: space[2],
    borderRadius: vars.radius.full,
  },
  variants: {
    tone: {
      brand: { background: color.brandSoft, color: color.brand },
      critical: { background: color.criticalSoft, color: color.critical },
    },
  },
});

export const actions = style({ ...centered, flexWrap: 'wrap', gap: space[3], marginTop: space[3] });
