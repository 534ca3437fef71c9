export { assistantHandlers } from './handlers';
export { suggestForSeeker } from './suggest';
