import type { Handlers } from '../../platform/http/handler';

export const moderationHandlers = {} satisfies Partial<Handlers>;
