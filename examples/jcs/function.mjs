// RFC 8785 as a function: conform run --suite bundled --function examples/jcs/function.mjs
import { canonicalize } from './jcs.mjs';

export const refusals = [SyntaxError];
export default ({ bytes }) => canonicalize(bytes);
