export { accountHandlers } from './handlers';
export { authenticate, startSession, sweepSessions } from './sessions';
export { users } from './tables';
export {
  assertPhoneIsFree,
  createUser,
  findSeller,
  getImportAccountId,
  hasUsers,
  IMPORT_ACCOUNT_NAME,
  lockUser,
  phoneHasAccount,
} from './users';
