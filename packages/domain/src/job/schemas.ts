import * as z from 'zod/mini';
import { employerSchema } from '../business/employer';
import { choiceSchema } from '../category/schemas';
import { listingSummarySchema } from '../listing/schemas';

/** In đồng a month. Both ends count, and the first and last bands each lack one. */
const salaryBandSchema = z.extend(choiceSchema, {
  min: z.optional(z.int()),
  max: z.optional(z.int()),
});

export const jobConfigSchema = z.object({
  job_types: z.array(choiceSchema),
  contract_types: z.array(choiceSchema),
  salary_bands: z.array(salaryBandSchema),
  experiences: z.array(choiceSchema),
  educations: z.array(choiceSchema),
});
export type JobConfig = z.infer<typeof jobConfigSchema>;

/** A job as its card shows it. Any listing's summary will do for one. */
export const jobSummarySchema = z.extend(listingSummarySchema, {
  /** Never given for an anonymous job. */
  employer: z.optional(z.nullable(employerSchema)),
  /** The experience that it asks for, in words. */
  experience: z.optional(z.nullable(z.string())),
});
export type JobSummary = z.infer<typeof jobSummarySchema>;
