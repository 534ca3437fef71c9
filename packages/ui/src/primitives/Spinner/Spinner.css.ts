import { keyframes, style } from '@vanilla-extract/css';

export const spinner = style({
  display: 'inline-flex',
  animation: `${keyframes({ to: { transform: 'rotate(1turn)' } })} 0.9s linear infinite`,
});
