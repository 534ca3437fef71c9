import { keyframes } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { vars } from '../../theme/vars.css';

export const skeleton = recipe({
  base: {
    display: 'block',
    background: vars.color.hairline,
    animation: `${keyframes({ '50%': { opacity: 0.5 } })} 1.6s ease-in-out infinite`,
  },
  variants: {
    width: {
      full: { width: '100%' },
      long: { width: '75%' },
      half: { width: '50%' },
      short: { width: '30%' },
    },
    shape: {
      // It takes a whole line of the text around it, and is drawn as high as the letters.
      text: { height: '1lh', borderRadius: vars.radius.small, transform: 'scaleY(0.68)' },
      control: { height: vars.size.touch, borderRadius: vars.radius.medium },
      circle: {
        flexShrink: 0,
        width: vars.size.touch,
        height: vars.size.touch,
        borderRadius: vars.radius.full,
      },
      fill: { height: '100%', borderRadius: 'inherit' },
    },
  },
});
