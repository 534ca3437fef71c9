import type { Handlers } from '../../platform/http/handler';

export const agentHandlers = {} satisfies Partial<Handlers>;
