import { readFileSync } from 'node:fs';
import { serve } from './serve.mjs';

serve(([file]) => readFileSync(file, 'utf8'));
