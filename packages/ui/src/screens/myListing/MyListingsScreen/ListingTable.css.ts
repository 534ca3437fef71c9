import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

/** Two facts: on one line in a card, and on two in the table. */
export const figures = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  alignItems: 'center',
  gap: `${vars.space[1]} ${vars.space[3]}`,
  whiteSpace: 'nowrap',
  '@media': { [media.desktop]: { flexDirection: 'column', alignItems: 'flex-start' } },
});

export const status = style([figures, { color: vars.color.muted, fontSize: vars.fontSize.small }]);

export const step = style({ whiteSpace: 'nowrap' });
