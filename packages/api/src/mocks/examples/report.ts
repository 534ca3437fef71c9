import { REPORT_REASON, REPORT_REASONS } from '@chophien/domain';
import { type ExampleInputs, type Examples, list } from './example';

export const reportExamples = {
  getReportReasons: () => list(REPORT_REASONS),
  reportListing: () => ({}),
} satisfies Partial<Examples>;

export const reportInputs: ExampleInputs = { reportListing: { reason_id: REPORT_REASON.fraud } };
