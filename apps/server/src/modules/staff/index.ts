export { createAdministratorCommand, grantCommand, revokeCommand } from './commands';
export { staffHandlers } from './handlers';
export { changeRole, suspend } from './standing';
