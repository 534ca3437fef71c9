import { create } from 'storybook/theming';
import { PALETTES, type ThemeName } from '../theme/palette';

/** Storybook's own interface, in our colours. */
export function storybookTheme(name: ThemeName) {
  const color = PALETTES[name];

  return create({
    base: name,
    brandTitle: 'Chợ Phiên',
    fontBase: '"Be Vietnam Pro", system-ui, sans-serif',
    colorPrimary: color.brand,
    colorSecondary: color.brand,
    appBg: color.page,
    appContentBg: color.surface,
    appPreviewBg: color.page,
    appBorderColor: color.hairline,
    barBg: color.surface,
    barTextColor: color.muted,
    barSelectedColor: color.brand,
    barHoverColor: color.brandHover,
    textColor: color.text,
    textMutedColor: color.muted,
  });
}
