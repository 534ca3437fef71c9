export { historyOfUser, listAuditChoices, listAuditEntries } from './queries';
export { recordAction } from './record';
