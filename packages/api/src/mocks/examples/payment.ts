import type { ExampleInputs, Examples } from './example';

export const paymentExamples = {} satisfies Partial<Examples>;

export const paymentInputs: ExampleInputs = {};
