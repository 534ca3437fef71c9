import type { Handlers } from '../../platform/http/handler';

export const seoHandlers = {} satisfies Partial<Handlers>;
