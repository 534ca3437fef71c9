import type { ExampleInputs, Examples } from './example';

export const invoiceExamples = {} satisfies Partial<Examples>;

export const invoiceInputs: ExampleInputs = {};
