export { colleagueIdsOf, findEmployers } from './employers';
export { businessHandlers } from './handlers';
export { businessPersonalData } from './personalData';
