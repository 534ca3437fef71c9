import type { ExampleInputs, Examples } from './example';

export const couponExamples = {} satisfies Partial<Examples>;

export const couponInputs: ExampleInputs = {};
