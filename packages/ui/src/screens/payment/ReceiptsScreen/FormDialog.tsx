export { FormDialog } from '../../../primitives/FormDialog/FormDialog';
