export { accountHandlers } from './handlers';
export { contactsOf, findPeople, findSeller } from './people';
export { authenticate, isSessionLive, startSession, sweepSessions } from './sessions';
export { users } from './tables';
export {
  assertPhoneIsFree,
  createUser,
  getImportAccountId,
  hasUsers,
  IMPORT_ACCOUNT_NAME,
  lockUser,
  phoneHasAccount,
} from './users';
