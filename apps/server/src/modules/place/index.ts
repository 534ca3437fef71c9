export { describePlace } from './describe';
export { listCities, listProvinces, newWardsOf, provinceOfCity, wardsOf } from './lists';
export { resolvePlace } from './resolve';
