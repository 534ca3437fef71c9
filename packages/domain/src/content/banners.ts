import * as z from 'zod/mini';
import { photoSchema } from '../photo/rules';

/** The places for banners on a page. */
export const BANNER_SLOT = { main: 1 } as const;

export const bannerPageSchema = z.enum(['home', 'results']);
export type BannerPage = z.infer<typeof bannerPageSchema>;

export const bannerSchema = z.object({
  id: z.int(),
  title: z.string(),
  text: z.string(),
  /** The words of its link. */
  action: z.string(),
  url: z.string(),
  /** Colours of the theme, so that it reads in light and dark alike. */
  tone: z.enum(['brand', 'info', 'caution']),
  picture: z.nullable(photoSchema),
});
export type Banner = z.infer<typeof bannerSchema>;
