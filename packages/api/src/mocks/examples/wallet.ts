import type { ExampleInputs, Examples } from './example';

export const walletExamples = {} satisfies Partial<Examples>;

export const walletInputs: ExampleInputs = {};
