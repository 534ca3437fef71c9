export { readBacklog } from './backlog';
export { enqueue } from './enqueue';
export { defineJob, type Job } from './job';
export { startWorker } from './worker';
