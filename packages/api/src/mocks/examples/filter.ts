import type { ExampleInputs, Examples } from './example';

export const filterExamples = {} satisfies Partial<Examples>;

export const filterInputs: ExampleInputs = {};
