export { selectBriefs, toBrief } from './briefs';
export { editorialHandlers } from './handlers';
