import { lazyModule } from './lazyModule';

export const header = lazyModule('SiteHeader', () => import('./SiteHeader'));
export const footer = lazyModule('SiteFooter', () => import('./SiteFooter'));
