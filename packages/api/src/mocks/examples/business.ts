import type { ExampleInputs, Examples } from './example';

export const businessExamples = {} satisfies Partial<Examples>;

export const businessInputs: ExampleInputs = {};
