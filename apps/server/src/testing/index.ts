export { PLACE } from './listings';
export { jpegFile, picture } from './pictures';
export { samplePosting } from './postings';
export { startTestServer } from './testServer';
