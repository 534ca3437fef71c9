import { lazyModule } from './lazyModule';

export const header = lazyModule('SiteHeader', () => import('./SiteHeader'));
export const footer = lazyModule('SiteFooter', () => import('./SiteFooter'));
export const dashboardFrame = lazyModule('Dashboard', () => import('./Dashboard'));
