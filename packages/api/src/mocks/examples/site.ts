import { SAMPLE_FOOTER, SAMPLE_SITE_CONFIG, sampleHome } from '@chophien/domain/samples';
import type { Examples } from './example';

export const siteExamples = {
  getHome: sampleHome,
  getSiteConfig: () => SAMPLE_SITE_CONFIG,
  getFooter: () => SAMPLE_FOOTER,
} satisfies Partial<Examples>;
