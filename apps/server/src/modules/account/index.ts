export { admitOrChallenge, answerChallenge, contactFor, provePhone } from './admission';
export { findGrant, issueGrant, revokeGrants, revokeWaysIn, takeGrant } from './grants';
export { guessCode, guessPassword, wrongPassword } from './guesses';
export { accountHandlers } from './handlers';
export { CONTACT_CHECKS_PER_ADDRESS } from './limits';
export { hashPassword, isRightPassword } from './password';
export { contactsOf, findPeople, findSeller } from './people';
export { accountPersonalData } from './personalData';
export {
  assertPhoneIsFree,
  assertPhoneIsKnown,
  claimPhone,
  disclosePhone,
  findUserByPhone,
  listPhones,
  phoneHasAccount,
  phoneTaken,
} from './phones';
export { linkInvalid } from './registration';
export {
  authenticate,
  endSession,
  endSessionsOf,
  isSessionLive,
  listSessions,
  startSession,
  sweepSessions,
} from './sessions';
export { isSuspended } from './suspension';
export { consents, otherPhones, sessions, USER_WORDS, type UserRow, users } from './tables';
export {
  createUser,
  getImportAccountId,
  hasUsers,
  IMPORT_ACCOUNT_NAME,
  lockUser,
  readUser,
  updateUser,
  withUser,
} from './users';
