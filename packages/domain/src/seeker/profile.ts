import * as z from 'zod/mini';
import { phoneSchema } from '../account/forms';
import { amountSchema } from '../price/schemas';
import { textSchema } from '../text/schemas';
import { SEEKER_CHOICES, type SeekerChoiceKey } from './choices';

export const SEEKER_LIMITS = {
  name: 60,
  title: 80,
  jobTypes: 3,
  salary: 1_000_000_000,
  workHistory: 2000,
  description: 1000,
  note: 500,
} as const;

function chosen(key: SeekerChoiceKey, label: string) {
  const message = `Bạn chưa chọn ${label}.`;
  return z
    .int(message)
    .check(z.refine((id) => SEEKER_CHOICES[key].some((each) => each.id === id), message));
}

function paragraphs(label: string, max: number) {
  return z._default(textSchema({ label, min: 0, max, multiline: true }), '');
}

/** What a seeker fills in. The server also checks the phone, the birth year and the city. */
export const seekerProfileInputSchema = z.object({
  full_name: textSchema({ label: 'Họ và tên', min: 2, max: SEEKER_LIMITS.name }),
  phone: phoneSchema,
  birth_year: z.int('Bạn chưa chọn năm sinh.'),
  title: textSchema({ label: 'Vị trí mong muốn', min: 2, max: SEEKER_LIMITS.title }),
  job_types: z.array(chosen('job_type', 'ngành nghề')).check(
    z.overwrite((ids: number[]) => [...new Set(ids)]),
    z.minLength(1, 'Bạn chưa chọn ngành nghề.'),
    z.maxLength(
      SEEKER_LIMITS.jobTypes,
      `Bạn hãy chọn tối đa ${SEEKER_LIMITS.jobTypes} ngành nghề.`,
    ),
  ),
  contract_type: z._default(z.nullable(chosen('contract_type', 'hình thức làm việc')), null),
  city_id: z.int('Bạn chưa chọn tỉnh, thành phố.'),
  /** The least that they want, in đồng a month. Null is negotiable. */
  salary: z._default(
    z.nullable(
      amountSchema.check(
        z.gt(0, 'Nếu muốn thỏa thuận, bạn hãy để trống ô này.'),
        z.lte(SEEKER_LIMITS.salary, 'Mức lương tối đa là 1 tỷ một tháng.'),
      ),
    ),
    null,
  ),
  readiness: chosen('readiness', 'thời điểm có thể đi làm'),
  experience: chosen('experience', 'số năm kinh nghiệm'),
  education: chosen('education', 'học vấn'),
  work_history: paragraphs('Công việc đã làm', SEEKER_LIMITS.workHistory),
  description: paragraphs('Lời giới thiệu', SEEKER_LIMITS.description),
});
export type SeekerProfileInput = z.output<typeof seekerProfileInputSchema>;

export const seekerProfileSchema = z.object({
  full_name: z.string(),
  phone: z.string(),
  birth_year: z.int(),
  title: z.string(),
  job_types: z.array(z.int()),
  contract_type: z.nullable(z.int()),
  city_id: z.int(),
  /** The city's name. */
  location: z.string(),
  salary: z.nullable(z.int()),
  readiness: z.int(),
  experience: z.int(),
  education: z.int(),
  work_history: z.string(),
  description: z.string(),
});
export type SeekerProfile = z.infer<typeof seekerProfileSchema>;

/** As a recruiter sees it, who may not have the name and phone. */
export const shownSeekerProfileSchema = z.extend(seekerProfileSchema, {
  full_name: z.nullable(z.string()),
  phone: z.nullable(z.string()),
});
export type ShownSeekerProfile = z.infer<typeof shownSeekerProfileSchema>;

export const ownSeekerProfileSchema = z.extend(seekerProfileSchema, {
  is_findable: z.boolean(),
  updated_at: z.string(),
});
export type OwnSeekerProfile = z.infer<typeof ownSeekerProfileSchema>;
