import { deliverJob } from './deliver';
import { renewZaloJob } from './upkeep';

export const deliveryJobs = [deliverJob, renewZaloJob];
