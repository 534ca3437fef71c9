export { accountHandlers } from './handlers';
export { authenticate, startSession, sweepSessions } from './sessions';
export {
  assertPhoneIsFree,
  createUser,
  findSeller,
  getImportAccountId,
  hasUsers,
  lockUser,
  phoneHasAccount,
} from './users';
