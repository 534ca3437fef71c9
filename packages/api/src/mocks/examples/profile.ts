import type { ExampleInputs, Examples } from './example';

export const profileExamples = {} satisfies Partial<Examples>;

export const profileInputs: ExampleInputs = {};
