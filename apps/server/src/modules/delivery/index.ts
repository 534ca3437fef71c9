export { deliveryJobs } from './jobs';
export { readOutbox } from './outbox';
export { sendCode, sendLink, sendMail } from './send';
export { canSend, siteUrl } from './senders';
export { startSimulators } from './simulators/start';
export { sweepDeliveries } from './upkeep';
