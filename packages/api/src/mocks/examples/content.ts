import type { ExampleInputs, Examples } from './example';

export const contentExamples = {} satisfies Partial<Examples>;

export const contentInputs: ExampleInputs = {};
