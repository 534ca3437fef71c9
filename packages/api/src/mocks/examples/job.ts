import {
  sampleJobCards,
  sampleJobConfig,
  sampleJobEmployer,
  sampleJobFilterValues,
  sampleTopJobs,
} from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

const JOB_COUNT = 46;
const TOP_COUNT = 4;

export const jobExamples = {
  getJobConfig: () => sampleJobConfig(),
  getJobFilterValues: ({ keys, ...filters }) => sampleJobFilterValues(filters, keys),
  findJobs: ({ limit, offset }) => ({
    items: sampleJobCards(JOB_COUNT).slice(offset, offset + limit),
    total: JOB_COUNT,
    total_is_exact: true,
    top: offset === 0 ? sampleTopJobs(TOP_COUNT) : [],
  }),
  getJobEmployer: () => ({ employer: sampleJobEmployer() }),
  checkOwnJob: () => ({ is_own: false }),
} satisfies Partial<Examples>;

export const jobInputs: ExampleInputs = {};
