import type { ExampleInputs, Examples } from './example';

export const staffExamples = {} satisfies Partial<Examples>;

export const staffInputs: ExampleInputs = {};
