export { accountHandlers } from './handlers';
export { authenticate, startSession, sweepSessions } from './sessions';
export { users } from './tables';
export {
  assertPhoneIsFree,
  createUser,
  findSeller,
  getImportAccountId,
  hasUsers,
  lockUser,
  phoneHasAccount,
} from './users';
