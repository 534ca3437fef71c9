export { Button } from '@chophien/ui';
