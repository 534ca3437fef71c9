export { PLACE } from './listings';
export { startTestServer } from './testServer';
