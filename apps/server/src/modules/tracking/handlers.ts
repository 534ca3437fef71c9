import type { Handlers } from '../../platform/http/handler';

export const trackingHandlers = {} satisfies Partial<Handlers>;
