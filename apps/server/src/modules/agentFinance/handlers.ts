import type { Handlers } from '../../platform/http/handler';

export const agentFinanceHandlers = {} satisfies Partial<Handlers>;
