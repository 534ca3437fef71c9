import * as z from 'zod/mini';
import type { FieldErrors } from '../failure/failure';
import { type Validated, validate } from '../failure/validate';
import { readMoney } from '../price/readMoney';
import { formatNumber } from '../text/number';
import { type SeekerProfile, type SeekerProfileInput, seekerProfileInputSchema } from './profile';

export const SEEKER_STEPS = [
  { id: 'person', name: 'Cá nhân', fields: ['full_name', 'phone', 'birth_year'] },
  {
    id: 'wishes',
    name: 'Công việc',
    fields: ['title', 'job_types', 'contract_type', 'city_id', 'salary', 'readiness'],
  },
  { id: 'background', name: 'Kinh nghiệm', fields: ['experience', 'education', 'work_history'] },
  { id: 'introduction', name: 'Giới thiệu', fields: ['description'] },
] as const;
export type SeekerStep = (typeof SEEKER_STEPS)[number]['id'];

const choice = z.nullable(z.int());

/** A profile as it is being typed, and as the browser stores it meanwhile. */
export const seekerDraftSchema = z.object({
  step: z.enum(SEEKER_STEPS.map(({ id }) => id)),
  full_name: z.string(),
  phone: z.string(),
  birth_year: choice,
  title: z.string(),
  job_types: z.array(z.int()),
  contract_type: choice,
  city_id: choice,
  salary: z.string(),
  readiness: choice,
  experience: choice,
  education: choice,
  work_history: z.string(),
  description: z.string(),
  /** Null until it is touched, so that an old draft cannot undo the saved choice. */
  is_findable: z.nullable(z.boolean()),
});
export type SeekerDraft = z.infer<typeof seekerDraftSchema>;

export function startSeekerDraft(
  from: Pick<SeekerProfile, 'full_name' | 'phone'> & Partial<SeekerProfile>,
): SeekerDraft {
  return {
    step: 'person',
    full_name: from.full_name,
    phone: from.phone,
    birth_year: from.birth_year ?? null,
    title: from.title ?? '',
    job_types: from.job_types ?? [],
    contract_type: from.contract_type ?? null,
    city_id: from.city_id ?? null,
    salary: from.salary ? formatNumber(from.salary) : '',
    readiness: from.readiness ?? null,
    experience: from.experience ?? null,
    education: from.education ?? null,
    work_history: from.work_history ?? '',
    description: from.description ?? '',
    is_findable: null,
  };
}

export function readSeekerDraft(draft: SeekerDraft): Validated<SeekerProfileInput> {
  const { amount = null, problem } = readMoney(draft.salary, 'VND', 'month');
  const checked = validate(seekerProfileInputSchema, { ...draft, salary: amount });
  if (!problem) return checked;
  return { ok: false, fields: { ...(checked.ok ? {} : checked.fields), salary: problem } };
}

/** The first step that has something wrong, with its messages only. */
export function firstFaultyStep(
  errors: FieldErrors,
): { step: SeekerStep; fields: FieldErrors } | null {
  for (const { id, fields } of SEEKER_STEPS) {
    // A fresh profile's field is "profile.phone" to the server, and an item is "job_types.0".
    const own = fields.flatMap((name) => {
      const message = Object.entries(errors).find(([path]) => path.split('.').includes(name))?.[1];
      return message ? [[name, message]] : [];
    });
    if (own.length > 0) return { step: id, fields: Object.fromEntries(own) };
  }
  return null;
}
