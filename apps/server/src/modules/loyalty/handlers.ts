import type { Handlers } from '../../platform/http/handler';

export const loyaltyHandlers = {} satisfies Partial<Handlers>;
