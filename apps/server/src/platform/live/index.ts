export { announce } from './announce';
export { openEventStream } from './stream';
