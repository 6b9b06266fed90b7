export { SetupError } from './base/errors.ts';
