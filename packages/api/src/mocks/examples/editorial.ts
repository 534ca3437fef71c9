import type { ExampleInputs, Examples } from './example';

export const editorialExamples = {} satisfies Partial<Examples>;

export const editorialInputs: ExampleInputs = {};
