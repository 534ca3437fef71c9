export { fillDemo } from './fill';
export { DEMO_LOGINS } from './logins';
