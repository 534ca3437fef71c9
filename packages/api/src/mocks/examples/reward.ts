import type { ExampleInputs, Examples } from './example';

export const rewardExamples = {} satisfies Partial<Examples>;

export const rewardInputs: ExampleInputs = {};
