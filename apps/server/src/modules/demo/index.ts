export { fillDemo } from './fill';
export { DEMO_ROLES } from './logins';
