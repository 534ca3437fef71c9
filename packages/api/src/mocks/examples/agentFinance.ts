import type { ExampleInputs, Examples } from './example';

export const agentFinanceExamples = {} satisfies Partial<Examples>;

export const agentFinanceInputs: ExampleInputs = {};
