import type { ExampleInputs, Examples } from './example';

export const recruiterExamples = {} satisfies Partial<Examples>;

export const recruiterInputs: ExampleInputs = {};
