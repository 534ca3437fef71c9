import { style } from '@vanilla-extract/css';
import { hairline, onMobile } from '../../../../theme/rules';
import { vars } from '../../../../theme/vars.css';

/** On a phone the detail page is one sheet, from edge to edge. */
export const sheet = style(
  onMobile({
    marginInline: `calc(-1 * ${vars.space[4]})`,
    borderBlock: hairline,
    background: vars.color.surface,
  }),
);
