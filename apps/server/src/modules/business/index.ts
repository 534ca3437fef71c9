export { decideBusiness } from './decide';
export { colleagueIdsOf, findEmployers } from './employers';
export { businessHandlers } from './handlers';
export { createRegisterKey, joinBusiness } from './keys';
export { businessPersonalData } from './personalData';
export { countWaitingBusinesses } from './queue';
export { saveBusiness } from './save';
export { businesses } from './tables';
