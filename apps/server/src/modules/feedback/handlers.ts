import type { Handlers } from '../../platform/http/handler';

export const feedbackHandlers = {} satisfies Partial<Handlers>;
