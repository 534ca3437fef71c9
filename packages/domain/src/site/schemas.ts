import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';

export const menuItemSchema = z.object({ label: z.string(), url: z.string() });
export type MenuItem = z.infer<typeof menuItemSchema>;

const menuSchema = z.array(menuItemSchema);

export const siteConfigSchema = z.object({
  site_name: z.string(),
  /** Where the site is published, if the settings say. */
  site_url: z.optional(z.string()),
  support_phone: z.string(),
  help_email: z.string(),
  /** Shortcuts in the desktop header. */
  menu_top: menuSchema,
  /** Popular result pages, on the home page. */
  menu_home: menuSchema,
  /** The last line of the footer. */
  menu_bottom: menuSchema,
  /** The account menu. */
  menu_personal: menuSchema,
  /** The bank-payment page's menu. */
  menu_mbpay: menuSchema,
  /** Paths on this site, or full addresses. `returnUrl` may lead to them. */
  siblings: z.object({ property: z.string(), jobs: z.string() }),
  /** `demo` is on where codes are shown at /dev/outbox instead of being sent. */
  features: z.object({ survey: z.boolean(), demo: z.boolean() }),
});
export type SiteConfig = z.infer<typeof siteConfigSchema>;

export const footerSchema = z.object({ about_us: z.string(), info: menuSchema, help: menuSchema });
export type FooterContent = z.infer<typeof footerSchema>;

export const homeSchema = z.object({
  /** Live listings in each root category. */
  categories: z.array(z.object({ id: z.int(), name: z.string(), total: z.int() })),
  featured: z.array(listingSummarySchema),
  latest: z.array(listingSummarySchema),
});
export type Home = z.infer<typeof homeSchema>;
