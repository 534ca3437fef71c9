export { propertyHandlers } from './handlers';
