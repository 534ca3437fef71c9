export { checkBooks } from './checkBooks';
export { ledgerCheckCommand } from './command';
