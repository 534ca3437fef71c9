import { keyframes, style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color } = vars;

const sweep = keyframes({
  from: { backgroundPositionX: '-70%' },
  to: { backgroundPositionX: '170%' },
});

export const progress = style({
  display: 'block',
  width: '100%',
  height: vars.space[2],
  overflow: 'hidden',
  appearance: 'none',
  border: 0,
  borderRadius: vars.radius.full,
  backgroundColor: color.hairline,
  selectors: {
    '&::-webkit-progress-bar': { background: 'none' },
    '&::-webkit-progress-value': { background: color.brand },
    '&::-moz-progress-bar': { background: color.brand },
    '&:indeterminate::-moz-progress-bar': { background: 'none' },
    '&:indeterminate': {
      backgroundImage: `linear-gradient(${color.brand}, ${color.brand})`,
      backgroundPositionX: '50%',
      backgroundRepeat: 'no-repeat',
      backgroundSize: '40%',
      animation: `${sweep} 1.2s linear infinite`,
    },
  },
});
