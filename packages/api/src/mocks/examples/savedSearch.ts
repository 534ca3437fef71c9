import type { ExampleInputs, Examples } from './example';

export const savedSearchExamples = {} satisfies Partial<Examples>;

export const savedSearchInputs: ExampleInputs = {};
