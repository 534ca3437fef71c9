import type { ExampleInputs, Examples } from './example';

export const seekerExamples = {} satisfies Partial<Examples>;

export const seekerInputs: ExampleInputs = {};
