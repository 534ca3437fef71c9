import type { ExampleInputs, Examples } from './example';

export const reportExamples = {} satisfies Partial<Examples>;

export const reportInputs: ExampleInputs = {};
