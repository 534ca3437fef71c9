import type { ExampleInputs, Examples } from './example';

export const sellerExamples = {} satisfies Partial<Examples>;

export const sellerInputs: ExampleInputs = {};
