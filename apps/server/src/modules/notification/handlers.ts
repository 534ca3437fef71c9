import type { Handlers } from '../../platform/http/handler';

export const notificationHandlers = {} satisfies Partial<Handlers>;
