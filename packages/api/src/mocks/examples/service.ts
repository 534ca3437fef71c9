import type { ExampleInputs, Examples } from './example';

export const serviceExamples = {} satisfies Partial<Examples>;

export const serviceInputs: ExampleInputs = {};
