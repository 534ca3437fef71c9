import type { ExampleInputs, Examples } from './example';

export const loyaltyExamples = {} satisfies Partial<Examples>;

export const loyaltyInputs: ExampleInputs = {};
