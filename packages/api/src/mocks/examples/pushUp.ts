import type { ExampleInputs, Examples } from './example';

export const pushUpExamples = {} satisfies Partial<Examples>;

export const pushUpInputs: ExampleInputs = {};
