import { globalStyle, style } from '@vanilla-extract/css';
import { shell } from '../../../components/AppShell/AppShell.css';
import { media } from '../../../theme/media';
import { safeBottom } from '../../../theme/pinned.css';
import { hairline, onDesktop, onMobile } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const panes = style([
  {
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    overflow: 'clip',
  },
  onDesktop({
    display: 'grid',
    gridTemplate: 'minmax(0, 1fr) / minmax(280px, 36%) minmax(0, 1fr)',
    height: 'clamp(480px, 100dvh - 210px, 820px)',
  }),
]);

export const listPane = style([
  { display: 'flex', flexDirection: 'column' },
  onDesktop({ borderRight: hairline }),
]);

export const threadPane = style({
  display: 'flex',
  flexDirection: 'column',
  background: color.surface,
  outline: 'none',
  '@media': {
    [media.mobile]: {
      position: 'fixed',
      insetInline: 0,
      top: 'var(--visible-top, 0px)',
      height: 'var(--visible-height, 100dvh)',
      paddingBottom: safeBottom,
      zIndex: `calc(${vars.layer.sticky} + 2)`,
    },
  },
});

// What a thread covers on a phone must be out of reach of the keyboard and of screen readers too.
globalStyle(
  `.${shell.classNames.base}:has(${threadPane}) > :not(main)`,
  onMobile({ visibility: 'hidden' }),
);

export const middle = style({
  display: 'grid',
  flex: 1,
  alignContent: 'center',
  padding: space[4],
});

export const bar = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  flexShrink: 0,
  minHeight: 60,
  padding: `${space[1]} ${space[2]} ${space[1]} ${space[3]}`,
  borderBottom: hairline,
});

export const grow = style({ flex: 1, minWidth: 0 });
