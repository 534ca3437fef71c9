export { SCENARIO_PASSWORD } from './accounts';
export { NETWORK_CONDITIONS, type NetworkCondition } from './network';
export { createScenario, type Scenario } from './scenario';
