export { backupCommand, restoreCommand } from './commands';
