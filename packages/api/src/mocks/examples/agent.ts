import type { ExampleInputs, Examples } from './example';

export const agentExamples = {} satisfies Partial<Examples>;

export const agentInputs: ExampleInputs = {};
