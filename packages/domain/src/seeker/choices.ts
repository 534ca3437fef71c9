import { JOB_FORM } from '../catalog/forms/job';
import type { Choice } from '../category/schemas';
import { READINESS } from '../job/rules';
import type { JobConfig } from '../job/schemas';

/** What a job asks for least. */
const LEAST = 1;

const withLeastNamed = (choices: Choice[], name: string) =>
  choices.map((choice) => (choice.id === LEAST ? { ...choice, name } : choice));

/** A job's choices, worded as what a person has. The ids stay, so that the two can be compared. */
export function seekerChoicesOf(config: Omit<JobConfig, 'salary_bands'>) {
  return {
    job_type: config.job_types,
    contract_type: config.contract_types,
    experience: withLeastNamed(config.experiences, 'Chưa có kinh nghiệm'),
    education: withLeastNamed(config.educations, 'Dưới trung học phổ thông'),
    readiness: [
      { id: READINESS.readyNow, name: 'Có thể đi làm ngay' },
      { id: READINESS.needsTime, name: 'Cần thêm thời gian chuẩn bị' },
    ],
  };
}

export type SeekerChoiceKey = keyof ReturnType<typeof seekerChoicesOf>;
export type SeekerChoices = Record<SeekerChoiceKey, Choice[]>;

function choicesOf(key: string): Choice[] {
  const field = JOB_FORM.fields.find((each) => each.key === key);
  return field?.type === 'choice' ? field.choices.map(({ id, name }) => ({ id, name })) : [];
}

export const SEEKER_CHOICES: SeekerChoices = seekerChoicesOf({
  job_types: choicesOf('job_type'),
  contract_types: choicesOf('contract_type'),
  experiences: choicesOf('experience'),
  educations: choicesOf('education'),
});

export function seekerChoiceName(key: SeekerChoiceKey, id: number): string {
  return SEEKER_CHOICES[key].find((choice) => choice.id === id)?.name ?? '';
}
