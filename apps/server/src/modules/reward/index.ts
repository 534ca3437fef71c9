export { rewardHandlers } from './handlers';
export { rewardPersonalData } from './personalData';
