export { createMetrics, type Metrics, serveMetrics } from './metrics';
export type { ReadFigures } from './site';
