import type { ExampleInputs, Examples } from './example';

export const jobExamples = {} satisfies Partial<Examples>;

export const jobInputs: ExampleInputs = {};
