export { editorialHandlers } from './handlers';
