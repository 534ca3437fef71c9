export { useAttempt } from '../../../primitives/FormDialog/useAttempt';
