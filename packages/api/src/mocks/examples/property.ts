import type { ExampleInputs, Examples } from './example';

export const propertyExamples = {} satisfies Partial<Examples>;

export const propertyInputs: ExampleInputs = {};
