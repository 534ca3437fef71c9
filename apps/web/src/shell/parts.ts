import { lazyPart } from './lazyPart';

/** Keyed by file name, which is how the server finds their chunks. */
export const SHELL_PARTS = {
  SiteHeader: lazyPart(async () => (await import('./SiteHeader')).SiteHeader),
  SiteFooter: lazyPart(async () => (await import('./SiteFooter')).SiteFooter),
};
