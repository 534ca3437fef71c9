import type { ExampleInputs, Examples } from './example';

export const planExamples = {} satisfies Partial<Examples>;

export const planInputs: ExampleInputs = {};
