import { CATEGORY } from '../category/ids';
import { formatRange } from '../filter/ranges';
import type { FilterConfig } from '../filter/schemas';
import type { JobConfig } from './schemas';

export const JOB_SEARCH = { category_id: CATEGORY.job } as const;

/** The job form's choices and the salary filter's presets, from the filters of the jobs category. */
export function jobConfigOf({ items }: FilterConfig): JobConfig {
  const filterOf = (key: string) => items.find((filter) => filter.key === key);
  const choicesOf = (key: string) => {
    const filter = filterOf(key);
    return filter?.type === 'choice' ? filter.choices.map(({ id, name }) => ({ id, name })) : [];
  };
  const salary = filterOf('price');
  const presets = salary?.type === 'range' ? salary.presets : [];

  return {
    job_types: choicesOf('job_type'),
    contract_types: choicesOf('contract_type'),
    salary_bands: presets.map((band, index) => ({
      id: index + 1,
      name: formatRange('price', band) ?? '',
      ...band,
    })),
    experiences: choicesOf('experience'),
    educations: choicesOf('education'),
  };
}
