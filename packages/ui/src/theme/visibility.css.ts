import { style } from '@vanilla-extract/css';
import { media } from './media';

// These are added beside a component's own class, so they must win whichever file loads last.
export const desktopOnly = style({ '@media': { [media.mobile]: { display: 'none !important' } } });
export const mobileOnly = style({ '@media': { [media.desktop]: { display: 'none !important' } } });
