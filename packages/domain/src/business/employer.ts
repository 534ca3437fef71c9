import * as z from 'zod/mini';

/** Who is hiring, as staff approved it. */
export const employerSchema = z.object({
  id: z.int(),
  name: z.string(),
  logo_url: z.nullable(z.string()),
  /** The organisation's page. An individual has none. */
  url: z.nullable(z.string()),
});
export type Employer = z.infer<typeof employerSchema>;
