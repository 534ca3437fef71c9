import type { Handlers } from '../../platform/http/handler';

export const propertyHandlers = {} satisfies Partial<Handlers>;
