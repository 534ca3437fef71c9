import * as z from 'zod/mini';

/** How many days the overview shows, today included. */
export const OVERVIEW_DAYS = 30;

export const siteOverviewSchema = z.object({
  live_listings: z.int(),
  /** Live listings in each root category, the fullest first. */
  categories: z.array(z.object({ name: z.string(), total: z.int() })),
  /** Oldest first. */
  days: z.array(
    z.object({
      day: z.string(),
      listings: z.int(),
      users: z.int(),
      views: z.int(),
      contacts: z.int(),
    }),
  ),
  /** When today's figures were counted. */
  counted_at: z.string(),
});
export type SiteOverview = z.infer<typeof siteOverviewSchema>;
