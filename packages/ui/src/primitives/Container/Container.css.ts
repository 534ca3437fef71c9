import { styleVariants } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { page, reading, form } = vars.size;

export const container = styleVariants({ page, reading, form }, (width) => ({
  width: '100%',
  maxWidth: `calc(${width} + 2 * ${vars.space[4]})`,
  marginInline: 'auto',
  paddingInline: vars.space[4],
}));

export const padded = styleVariants({
  true: { paddingBlock: `${vars.space[4]} ${vars.space[8]}` },
  false: {},
});
