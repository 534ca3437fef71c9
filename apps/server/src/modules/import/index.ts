export { importCommand } from './command';
