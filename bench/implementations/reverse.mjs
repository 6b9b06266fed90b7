import { serve } from './serve.mjs';

serve((_, stdin) => [...stdin].reverse().join(''));
