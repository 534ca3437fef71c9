/** Every colour that the product uses, by role. Each fill has its `on…` text colour. */
export const LIGHT_COLORS = {
  page: '#F6F5F1',
  surface: '#FFFFFF',
  /** Tiles, skeletons and hovered rows on a surface. */
  sunken: '#F1F0EB',
  text: '#17211F',
  muted: '#56635F',
  brand: '#0A6B5A',
  brandHover: '#085547',
  onBrand: '#FFFFFF',
  brandSoft: '#E3F2EE',
  price: '#C02E18',
  featured: '#C02E18',
  onFeatured: '#FFFFFF',
  vip: '#FFC845',
  onVip: '#3D2A00',
  critical: '#B3261E',
  onCritical: '#FFFFFF',
  criticalSoft: '#FCEBE8',
  caution: '#6E4A00',
  cautionSoft: '#FFF3D1',
  info: '#1A5494',
  infoSoft: '#E6F0FB',
  inverse: '#17211F',
  onInverse: '#FFFFFF',
  /** Labels that lie on a photo, which does not change with the theme. */
  overPhoto: '#17211FD9',
  onOverPhoto: '#FFFFFF',
  backdrop: '#0F151499',
  shadow: '#17211F24',
  hairline: '#E4E3DC',
  fieldBorder: '#7C8884',
};

export type ColorRole = keyof typeof LIGHT_COLORS;
export type Palette = Record<ColorRole, string>;

const DARK_COLORS: Palette = {
  page: '#0F1514',
  surface: '#18201E',
  sunken: '#222C29',
  text: '#EDF2F0',
  muted: '#A3B1AD',
  brand: '#5FD0B7',
  brandHover: '#86DFCB',
  onBrand: '#06251F',
  brandSoft: '#17352F',
  price: '#FF9580',
  featured: '#C02E18',
  onFeatured: '#FFFFFF',
  vip: '#FFC845',
  onVip: '#3D2A00',
  critical: '#FF9C91',
  onCritical: '#3A0A05',
  criticalSoft: '#3A1C18',
  caution: '#FFD573',
  cautionSoft: '#362B0D',
  info: '#9CC7F7',
  infoSoft: '#172B41',
  inverse: '#EDF2F0',
  onInverse: '#17211F',
  overPhoto: '#17211FD9',
  onOverPhoto: '#FFFFFF',
  backdrop: '#000000B3',
  shadow: '#00000080',
  hairline: '#2A3532',
  fieldBorder: '#74837F',
};

export type ThemeName = 'light' | 'dark';

export const PALETTES: Record<ThemeName, Palette> = { light: LIGHT_COLORS, dark: DARK_COLORS };
