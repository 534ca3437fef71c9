import { JOB_FORM } from '../catalog/forms/job';
import type { Choice } from '../category/schemas';
import { READINESS } from '../job/rules';

/** What a job asks for least, worded as what a person has. */
const LEAST = 1;

function choicesOf(key: string, nameOfLeast?: string): Choice[] {
  const field = JOB_FORM.fields.find((each) => each.key === key);
  const choices = field?.type === 'choice' ? field.choices : [];
  return choices.map(({ id, name }) => ({ id, name: (id === LEAST && nameOfLeast) || name }));
}

/** They share their ids with the job form, so that profiles and jobs can be compared. */
export const SEEKER_CHOICES = {
  job_type: choicesOf('job_type'),
  contract_type: choicesOf('contract_type'),
  experience: choicesOf('experience', 'Chưa có kinh nghiệm'),
  education: choicesOf('education', 'Dưới trung học phổ thông'),
  readiness: [
    { id: READINESS.readyNow, name: 'Có thể đi làm ngay' },
    { id: READINESS.needsTime, name: 'Cần thêm thời gian chuẩn bị' },
  ],
} satisfies Record<string, Choice[]>;

export type SeekerChoiceKey = keyof typeof SEEKER_CHOICES;

export function seekerChoiceName(key: SeekerChoiceKey, id: number): string {
  return SEEKER_CHOICES[key].find((choice) => choice.id === id)?.name ?? '';
}
